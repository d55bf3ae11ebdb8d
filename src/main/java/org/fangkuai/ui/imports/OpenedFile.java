package org.fangkuai.ui.imports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.history.OwnMatch;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/**
 * One of the files that were opened together, or several if they are the rounds of one match.
 *
 * @param title its players and their score, or its mode if it has one player
 * @param match the id that it shares with the other rounds of its match, if it is one of ours
 */
public record OpenedFile(Message title, ReplayInfo info, Optional<Long> match, List<ReplaySource> sources) {

    static OpenedFile of(ReplayFile games, ReplaySource source) {
        GameRecord first = MatchSummary.firstGame(games);
        Message mode = Formats.name(first);
        List<Player> players = games.players();
        Message title = games.source() != Source.FANGKUAI && players.size() == 2
                ? Message.of(
                        "match.title",
                        players.get(0).name(),
                        games.score(players.get(0)),
                        games.score(players.get(1)),
                        players.get(1).name())
                : mode;
        return new OpenedFile(
                title, first.info(), first.info().round().map(any -> OwnMatch.idOf(first)), List.of(source));
    }

    /** Returns the files with the rounds of each match put together. */
    static List<OpenedFile> byMatch(List<OpenedFile> files) {
        Map<Object, OpenedFile> matches = new LinkedHashMap<>();
        for (OpenedFile file : files) {
            matches.merge(file.match.map(Object.class::cast).orElse(file), file, OpenedFile::plus);
        }
        return List.copyOf(matches.values());
    }

    MatchSummary read() throws IOException {
        if (sources.size() == 1) {
            return MatchSummary.of(ReplayReader.read(sources.get(0).content().get()));
        }

        List<Replay> rounds = new ArrayList<>();
        for (ReplaySource source : sources) {
            rounds.add(ReplayFormat.read(source.content().get()));
        }
        return MatchSummary.of(OwnMatch.of(rounds));
    }

    private OpenedFile plus(OpenedFile round) {
        return new OpenedFile(
                title,
                info,
                match,
                Stream.concat(sources.stream(), round.sources.stream())
                        .distinct()
                        .toList());
    }
}
