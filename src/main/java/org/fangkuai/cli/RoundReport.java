package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.fangkuai.engine.Counters;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.Replay;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.session.ReplayInfos;
import org.fangkuai.text.Message;

/** Prints a line for each round that {@code join} has played, and saves its replay if there is a folder for that. */
final class RoundReport {
    private final Console console;
    private final boolean json;
    private final Optional<Path> folder;
    private final String name;
    private final long matchSalt = ThreadLocalRandom.current().nextLong();

    RoundReport(Console console, boolean json, Optional<Path> folder, String name) {
        this.console = console;
        this.json = json;
        this.folder = folder;
        this.name = name;
    }

    static boolean hasResult(PlayedRound round) {
        return placeOf(round) != Entrant.NO_PLACE;
    }

    void add(PlayedRound round) {
        Replay replay = round.toReplay(ReplayInfos.now(name), matchSalt);
        Optional<Path> file = folder.map(where -> FileArgument.attempt(
                where.toString(), () -> ReplayFiles.write(where.resolve(ReplayFiles.nameOf(replay)), replay)));
        Playback playback = replay.playback();
        playback.advanceTo(replay.length());
        Counters counters = playback.state().board(Playable.FIRST_SEAT).counters();
        console.result(json ? toJson(round, counters, file) : console.language().say(toMessage(round, counters, file)));
    }

    private static JsonObject toJson(PlayedRound round, Counters counters, Optional<Path> file) {
        JsonObject line = new JsonObject();
        line.addProperty("round", round.start().id());
        line.addProperty("place", hasResult(round) ? Integer.valueOf(placeOf(round)) : null);
        line.addProperty("pieces", counters.pieces());
        line.addProperty("attack", counters.attack());
        file.ifPresent(saved -> line.addProperty("replay", saved.toString()));
        return line;
    }

    private static Message toMessage(PlayedRound round, Counters counters, Optional<Path> file) {
        int number = round.start().id();
        Message line = hasResult(round)
                ? Message.of("cli.join.result", number, placeOf(round), counters.pieces(), counters.attack())
                : Message.of("cli.join.unfinished", number, counters.pieces(), counters.attack());
        return file.map(saved -> Message.of("cli.join.saved", line, saved.toString()))
                .orElse(line);
    }

    private static int placeOf(PlayedRound round) {
        return round.boards().get(round.ownSeat()).place();
    }
}
