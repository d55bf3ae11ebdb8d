package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.RoomReplay;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.Time;

/** Short rounds in a room, for tests. Each board is a lone game with random keys, and the places are given. */
public final class RoomRounds {
    private static final List<Button> BUTTONS = List.of(Button.LEFT, Button.RIGHT, Button.CW, Button.DOWN, Button.DROP);

    /** A board as it is handed in, with how its lone game ended and the pieces that locked in it. */
    public record Board(RoomReplay.Seat seat, Snapshot end, List<Event.Locked> locks) {}

    private RoomRounds() {}

    public static Entrant person(int id, String name, int place) {
        return new Entrant(id, name, Optional.empty(), place);
    }

    public static Entrant bot(int id, Opponent level, int place) {
        return new Entrant(id, "", Optional.of(level), place);
    }

    /** Returns the start of a round in a match to two wins. */
    public static GameStart start(String game, int players, long seed) {
        return RoomMode.setup(Modes.named(game), OptionValues.NONE, Difficulty.EASY, players, 2)
                .gameStart(seed);
    }

    /** Returns the rounds of a match, as the first entrant of each saved them. */
    public static List<Replay> match(int number, String game, List<List<Entrant>> lineUps) {
        List<Replay> rounds = new ArrayList<>();
        List<Integer> winners = new ArrayList<>();
        for (List<Entrant> entrants : lineUps) {
            List<Integer> wins = entrants.stream()
                    .map(each ->
                            (int) winners.stream().filter(id -> id == each.id()).count())
                    .toList();
            int round = rounds.size() + 1;
            Entrant own = entrants.get(0);
            ReplayInfo info = new ReplayInfo(
                    1000L * number + 100L * own.id() + round,
                    own.name(),
                    Games.info(number, "").playedAt() + round,
                    Optional.of(new MatchRound(number, round, wins)));
            GameStart start = start(game, entrants.size(), round);
            rounds.add(RoomReplay.of(
                    info,
                    start,
                    entrants.stream().map(each -> play(start, each).seat()).toList()));
            Entrant.winners(entrants)
                    .forEach(seat -> winners.add(entrants.get(seat).id()));
        }
        return rounds;
    }

    /** Returns Ann's rounds of a match that Bob wins. Bob sits out the second, where a player without a name comes in. */
    public static List<Replay> wonByBob(int number, String game) {
        return match(
                number,
                game,
                List.of(
                        List.of(person(1, "Ann", 3), person(2, "Bob", 1), bot(3, Opponent.EXPERT, 2)),
                        List.of(person(1, "Ann", 1), bot(3, Opponent.EXPERT, 3), person(4, "", 2)),
                        List.of(
                                person(1, "Ann", 4),
                                bot(3, Opponent.EXPERT, 2),
                                person(4, "", 3),
                                person(2, "Bob", 1))));
    }

    /** Returns two rounds of a full room, in which everyone has the same name. */
    public static List<Replay> full(int number, String game, String name) {
        List<Entrant> entrants = IntStream.rangeClosed(1, RoomMode.MAX_PLAYERS)
                .mapToObj(id -> person(id, name, id))
                .sorted(Comparator.comparing(each -> each.id() != 5))
                .toList();
        return match(number, game, List.of(entrants, entrants));
    }

    /** Plays one board. Each entrant has another handling, and the better the place, the longer the board goes on. */
    public static Board play(GameStart start, Entrant entrant) {
        Handling handling = Handling.of(
                20 + 25 * entrant.id(), 7 * entrant.id(), entrant.id() % 2 == 0 ? KickStyle.SRS_PLUS : KickStyle.SRS);
        Game game = start.with(handling).newGame();
        SeededRandom random = new SeededRandom(31 * start.seed() + entrant.id());
        long until = (12L - entrant.place()) * Time.SECOND + random.nextInt(1000);
        boolean garbage = start.setup().spec().seats().hasGarbage();
        List<Entry.Stamped> inputs = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        // The steps are multiples of 50 ms, so that boards often have inputs at the same instant.
        for (long time = 0; time < until; time += Time.millis(50) * random.nextInt(3)) {
            Input input = next(random, garbage);
            inputs.add(new Entry.Stamped(time, 0, input));
            events.addAll(game.apply(time, input));
        }
        if (garbage && entrant.place() == 1) {
            inputs.add(new Entry.Stamped(until, 0, new RefereeInput.Win()));
            events.addAll(game.apply(until, new RefereeInput.Win()));
        }
        events.addAll(game.apply(until, new PlayerInput.End()));
        return new Board(
                new RoomReplay.Seat(entrant, handling, inputs, until),
                game.snapshot(),
                events.stream()
                        .filter(Event.Locked.class::isInstance)
                        .map(Event.Locked.class::cast)
                        .toList());
    }

    private static Input next(SeededRandom random, boolean garbage) {
        if (garbage && random.nextInt(50) == 0) {
            return new RefereeInput.Garbage(1 + random.nextInt(3), random.nextInt(10));
        }
        Button button = BUTTONS.get(random.nextInt(BUTTONS.size()));
        return random.nextInt(3) == 0 ? new PlayerInput.Press(button) : new PlayerInput.Release(button);
    }
}
