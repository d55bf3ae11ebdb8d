package org.fangkuai.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;

/** Plays given moves in a game without gravity, one key at a time, as a teacher would. */
final class Demonstration {
    /** How long each new piece is left alone, so that the eye can find it. */
    private static final long PAUSE = Time.millis(700);

    private static final long BETWEEN_TAPS = Time.millis(220);
    private static final long BETWEEN_ROWS = Time.millis(34);

    /** A console reads its buttons once a frame, so a tap must last that long. */
    private static final long FRAME = Time.millis(17);

    private final Deque<Move> moves;
    private final Deque<Route.Press> presses = new ArrayDeque<>();
    private long nextMoveAt;

    Demonstration(List<Move> moves, long now) {
        this.moves = new ArrayDeque<>(moves);
        nextMoveAt = now + PAUSE;
    }

    boolean isFinished() {
        return moves.isEmpty() && presses.isEmpty();
    }

    /** Applies the presses that are due, and returns what they caused. */
    List<Event> playUntil(long time, Game game) {
        if (presses.isEmpty()
                && !moves.isEmpty()
                && time >= nextMoveAt
                && game.snapshot().falling() != null) {
            plan(moves.remove(), game.snapshot(), time);
        }
        List<Event> events = new ArrayList<>();
        while (!presses.isEmpty() && presses.element().time() <= time) {
            Route.Press press = presses.remove();
            events.addAll(game.apply(press.time(), press.input()));
        }
        return events;
    }

    private void plan(Move move, Snapshot game, long start) {
        Position position = game.position();
        KickStyle kicks = game.liveSettings().handling().kicks();
        Optional<List<Button>> taps = TapKeys.of(position, position.moveTo(move.placement(), move.spin()), kicks);
        if (taps.isEmpty()) {
            moves.clear();
        }
        Game copy = new Game(game);
        // The player's own handling may have a soft drop that goes all the way at once.
        add(
                start,
                new PlayerInput.SetHandling(Handling.of(Handling.DEFAULT.das(), Handling.DEFAULT.arr(), kicks)),
                copy);
        long time = start;
        for (Button button : taps.orElse(List.of())) {
            time = tap(button, time, copy) + (button == Button.DOWN ? BETWEEN_ROWS : BETWEEN_TAPS);
        }
        nextMoveAt = time + PAUSE;
    }

    /** Returns when the button is released. A console takes a few frames to answer soft drop, so that is held until it does. */
    private long tap(Button button, long time, Game copy) {
        Optional<Placement> before = copy.snapshot().piece();
        add(time, new PlayerInput.Press(button), copy);
        long end = time;
        do {
            end += FRAME;
            copy.advanceTo(end);
        } while (button == Button.DOWN
                && end < time + PAUSE
                && copy.snapshot().piece().equals(before));
        add(end, new PlayerInput.Release(button), copy);
        return end;
    }

    private void add(long time, PlayerInput input, Game copy) {
        presses.add(new Route.Press(time, input));
        copy.apply(time, input);
    }
}
