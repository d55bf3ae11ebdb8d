package org.fangkuai.exchange.tetrio;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeFactory;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.json.JsonStream;
import org.fangkuai.json.JsonTree;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@code .ttr} or {@code .ttrm} file, current or old. It is given the members of the file's object one by one,
 * and keeps only the events, so a large file never becomes a tree.
 */
public final class TetrioReader {
    private static final Pattern ISO_TIME = Pattern.compile("\\d{4}-[-\\d]{5}T[:.\\d]{8,18}(?:Z|[+-][:\\d]{5})");

    private final JsonObject header = new JsonObject();
    private final List<TetrioRound> rounds = new ArrayList<>();
    private @Nullable Seat solo;
    private int games;
    private long frames;

    /** Reads or skips a member of the file's object. */
    public void member(String name, JsonStream json) {
        switch (name) {
            case "ts", "users", "user" -> header.add(name, json.value());
            case "replay" -> readCurrent(json);
            case "data" -> readOld(json);
            default -> json.skip();
        }
    }

    /** Simulates the games that were read. Returns empty if the JSON had none, and so is not such a replay. */
    public Optional<ReplayFile> finish() {
        if (!rounds.isEmpty()) {
            return Optional.of(play(rounds, GameKind.VERSUS));
        }
        return Optional.ofNullable(solo).map(seat -> {
            TetrioRound round =
                    new TetrioRound(List.of(seat.playedBy(soloPlayer().orElse(seat.player()))));
            return play(List.of(round), seat.game().get().options().kind());
        });
    }

    private ReplayFile play(List<TetrioRound> stored, GameKind kind) {
        OptionalLong playedAt = playedAt();
        List<Round> played =
                stored.stream().map(round -> round.play(kind, playedAt)).toList();
        if (played.stream().noneMatch(Round.Played.class::isInstance)) {
            throw new BadInputException(((Round.Refused) played.get(0)).reason());
        }
        return new ReplayFile(Source.TETRIO, playedAt.orElse(0), Optional.of(kind), played);
    }

    private void readCurrent(JsonStream json) {
        GameParser game = new GameParser();
        json.members(name -> {
            if (name.equals("rounds")) {
                json.items(() -> readRound(json, () -> currentSeat(json)));
            } else {
                game.member(name, json);
            }
        });
        if (game.hasEvents()) {
            solo = counted(game.seat(JsonTree.MISSING, false));
        }
    }

    private static Seat currentSeat(JsonStream json) {
        GameParser game = new GameParser();
        JsonObject entry = new JsonObject();
        json.members(name -> {
            switch (name) {
                case "id", "username", "alive" -> entry.add(name, json.value());
                case "replay" -> json.members(member -> game.member(member, json));
                default -> json.skip();
            }
        });
        return game.seat(JsonTree.of(entry), false);
    }

    private void readOld(JsonStream json) {
        if (json.isAtList()) {
            json.items(() -> json.members(name -> {
                if (name.equals("replays")) {
                    readRound(json, () -> GameParser.read(json).seat(JsonTree.MISSING, true));
                } else {
                    json.skip();
                }
            }));
            return;
        }
        GameParser game = GameParser.read(json);
        if (game.hasEvents()) {
            solo = counted(game.seat(JsonTree.MISSING, true));
        }
    }

    private void readRound(JsonStream json, Supplier<Seat> nextSeat) {
        List<Seat> seats = new ArrayList<>();
        json.items(() -> {
            if (seats.size() == Limits.PLAYERS_PER_ROUND) {
                throw new BadInputException("error.tetrio.tooManyPlayers", Limits.PLAYERS_PER_ROUND);
            }
            seats.add(counted(nextSeat.get()));
        });
        if (!seats.isEmpty()) {
            rounds.add(new TetrioRound(seats));
        }
    }

    /** The limits of a whole file are checked while it is read, before any time is spent on simulating it. */
    private Seat counted(Seat seat) {
        games++;
        frames += seat.frames();
        if (games > Limits.GAMES_PER_FILE || frames > (long) Limits.HOURS_PER_FILE * Frames.PER_HOUR) {
            throw new BadInputException("error.tetrio.tooManyGames", Limits.GAMES_PER_FILE, Limits.HOURS_PER_FILE);
        }
        return seat;
    }

    private Optional<Player> soloPlayer() {
        JsonTree users = JsonTree.of(header).get("users");
        JsonTree user = users.value() instanceof JsonArray list && !list.isEmpty()
                ? JsonTree.of(list.get(0))
                : JsonTree.of(header).get("user");
        return Optional.of(user)
                .filter(JsonTree::isPresent)
                .map(found -> Seat.player(found.get("id").or(found.get("_id")), found.get("username")));
    }

    /** XML's parser reads the date, because a pure package does without {@code java.time} and its clocks. */
    private OptionalLong playedAt() {
        String time = JsonTree.of(header).get("ts").word();
        if (!ISO_TIME.matcher(time).matches()) {
            return OptionalLong.empty();
        }
        try {
            long millis = DatatypeFactory.newDefaultInstance()
                    .newXMLGregorianCalendar(time)
                    .toGregorianCalendar()
                    .getTimeInMillis();
            return OptionalLong.of(Math.max(0, Math.min(millis, ReplayInfo.LATEST)));
        } catch (IllegalArgumentException noSuchDate) {
            return OptionalLong.empty();
        }
    }
}
