package org.fangkuai.bot.path;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;
import org.jspecify.annotations.Nullable;

/** Steers a piece on a copy of a console game until it locks, and records the presses. */
final class FrameSimulation {
    private static final int FRAMES_PER_ROTATION = 3;

    /**
     * Where to steer the piece, and how.
     *
     * @param pressAgain whether a held key is pressed again, which shifts at once but loses the auto shift charge
     * @param last the button to press once the piece is at {@code place}, for a tuck or a spin
     */
    record Way(
            Placement place, boolean pressAgain, @Nullable Button last) {}

    private final Game game;
    private final Timing.Framed timing;
    private final int framesPerTap;
    private final Way way;
    private final List<Route.Press> presses = new ArrayList<>();
    private final Set<Button> held;
    private Event.@Nullable Locked lock;
    private int framesInPlace;
    private boolean arrived;

    /** If {@code framesPerTap} is 0, the shift key is held instead of tapped. */
    FrameSimulation(Snapshot from, Timing.Framed timing, int framesPerTap, Way way) {
        game = new Game(from);
        held = new HashSet<>(from.pressed());
        this.timing = timing;
        this.framesPerTap = framesPerTap;
        this.way = way;
    }

    Route play() {
        Placement start = game.snapshot().piece().orElseThrow();
        int columns = way.place.x() - start.x();
        Button toward = columns < 0 ? Button.LEFT : Button.RIGHT;
        for (Button button : List.of(Button.LEFT, Button.RIGHT, Button.DOWN)) {
            hold(button, held.contains(button) && button == toward && columns != 0 && !way.pressAgain);
        }
        for (int frame = 0; lock == null && !game.isOver(); frame++) {
            steer(game.snapshot(), toward, frame);
            recordLock(game.advanceTo(game.time() + timing.frame()));
        }
        hold(Button.DOWN, false);
        // Left and Right are both held between pieces, so that releasing one picks a direction without losing the auto
        // shift charge.
        hold(Button.LEFT, framesPerTap == 0);
        hold(Button.RIGHT, framesPerTap == 0);
        return new Route(new Move(lock == null ? start : lock.piece(), Spin.NONE, false), presses);
    }

    private void steer(Snapshot now, Button toward, int frame) {
        Placement piece = now.piece().orElseThrow();
        if (arrived) {
            hold(Button.DOWN, now.dropInterval() > timing.softDropRepeat() * timing.frame());
            return;
        }
        List<Shape> cycle = now.rules().rotation().shapesOf(piece.piece());
        int turns = Math.floorMod(cycle.indexOf(way.place.shape()) - cycle.indexOf(piece.shape()), cycle.size());
        if (turns > 0 && frame % FRAMES_PER_ROTATION == 0) {
            tap(turns == 3 ? Button.CCW : Button.CW);
        }
        shift(piece.x() != way.place.x(), toward, frame);
        boolean inPlace = turns == 0 && piece.x() == way.place.x();
        if (inPlace && way.last != null && piece.y() <= way.place.y()) {
            hold(toward, false);
            tap(way.last);
            arrived = true;
        }
        arrived |= (inPlace && way.last == null && !held.contains(toward)) || isStuck(now, frame);
    }

    /**
     * Taps or holds the shift key. A held key stays down until just before it would shift again, which leaves auto
     * shift charged for the next piece.
     */
    private void shift(boolean further, Button toward, int frame) {
        if (framesPerTap > 0) {
            if (further && frame % framesPerTap == 0) {
                tap(toward);
            }
            return;
        }
        framesInPlace = further ? 0 : framesInPlace + 1;
        hold(toward, further || (held.contains(toward) && framesInPlace < timing.shiftRepeat()));
    }

    /** Gives up on a blocked piece when there is no gravity, because nothing else would end the simulation. */
    private boolean isStuck(Snapshot now, int frame) {
        boolean stuck = now.dropInterval() == Time.NEVER && frame > Board.WIDTH * timing.shiftDelay();
        if (stuck) {
            hold(Button.LEFT, false);
            hold(Button.RIGHT, false);
        }
        return stuck;
    }

    private void tap(Button button) {
        hold(button, true);
        hold(button, false);
    }

    private void hold(Button button, boolean down) {
        if (down ? held.add(button) : held.remove(button)) {
            PlayerInput input = down ? new PlayerInput.Press(button) : new PlayerInput.Release(button);
            presses.add(new Route.Press(game.time(), input));
            recordLock(game.apply(game.time(), input));
        }
    }

    private void recordLock(List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.Locked locked) {
                lock = locked;
            }
        }
    }
}
