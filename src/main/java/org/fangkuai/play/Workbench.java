package org.fangkuai.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.fangkuai.engine.Draft;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Sandbox;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Statistics;
import org.fangkuai.replay.Turn;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;

/** A game for practice, in real time. It is not recorded, and each lock and each change to it can be undone. */
public final class Workbench {
    private final Afterglow recent = new Afterglow();
    private final Deque<Draft> past = new ArrayDeque<>();
    private final Deque<Draft> future = new ArrayDeque<>();
    private Opening opening;
    private Plan plan;
    private Draft present;
    private Game game;
    private Snapshot seen;
    private Statistics statistics = Statistics.NONE;
    private GameClock clock = new GameClock(0);
    private Handling handling;
    private boolean gravity;
    private boolean atRest = true;
    private Optional<Turn> untold = Optional.empty();

    public Workbench(Opening opening) {
        this.opening = opening;
        plan = opening.setup().plan();
        handling = opening.setup().handling();
        present = Draft.of(opening.startAlone().snapshot());
        game = staged().start();
        seen = game.snapshot();
    }

    /** The Modern rules at level 1, with no goal. */
    public static Setup freeSetup(Handling handling) {
        return new Setup(new Sandbox(), Sandbox.MODERN_AT_LEVEL_ONE, OptionalLong.empty(), Difficulty.EASY, handling);
    }

    /** Turns to a position of some game, with nothing to undo. */
    public void open(Opening of, Draft position) {
        opening = of;
        plan = of.setup().plan();
        past.clear();
        future.clear();
        restart(position);
    }

    public Opening opening() {
        return opening;
    }

    public Draft draft() {
        return Draft.of(game.snapshot());
    }

    public Frame frame() {
        return Frame.alone(opening, plan, game.snapshot(), statistics, clock.time(), recent.moments());
    }

    /** A change that goes on from the last one, as a stroke of the mouse does, is undone together with it. */
    public void edit(UnaryOperator<Draft> change, boolean goesOn) {
        Draft changed = change.apply(draft());
        if (!goesOn) {
            remember(draft());
        }
        restart(changed);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    public void setGravity(boolean on) {
        gravity = on;
        restart(draft());
    }

    public void setHandling(Handling other) {
        if (!handling.equals(other)) {
            handling = other;
            restart(draft());
        }
    }

    /** Whether anything changes with time, so that pulses are needed. */
    public boolean isMoving() {
        return !recent.isEmpty() || (!game.isOver() && game.due() < Time.NEVER);
    }

    public void apply(Input input, long nanos) {
        pulse(nanos);
        note(game.apply(clock.time(), input));
    }

    public void pulse(long nanos) {
        if (atRest) {
            clock.skipTo(nanos);
            atRest = false;
        }
        clock.advanceTo(nanos);
        recent.fade(clock.time());
        note(game.advanceTo(clock.time()));
    }

    /** Pulses are about to stop, so no key stays down and no effect in mid-air. */
    public void rest() {
        note(game.apply(clock.time(), new Input.ReleaseAll()));
        atRest = true;
        recent.clear();
    }

    /** The last placement, once. */
    public Optional<Turn> takeTurn() {
        Optional<Turn> turn = untold;
        untold = Optional.empty();
        return turn;
    }

    private void note(List<Event> events) {
        statistics = statistics.after(events);
        for (Event event : events) {
            recent.add(clock.time(), event);
            if (event instanceof Event.Locked lock) {
                untold = Optional.of(
                        new Turn(game.snapshot().tally().pieces(), seen, lock, statistics.fingering(), false));
                remember(present);
                present = draft();
                seen = game.snapshot();
            }
        }
    }

    private void remember(Draft position) {
        past.push(position);
        future.clear();
    }

    private void travel(Deque<Draft> toward, Deque<Draft> away) {
        if (!toward.isEmpty()) {
            away.push(present);
            restart(toward.pop());
        }
    }

    private void restart(Draft position) {
        present = position;
        game = staged().start();
        seen = game.snapshot();
        statistics = Statistics.NONE;
        clock = new GameClock(0);
        recent.clear();
        atRest = true;
    }

    private Draft staged() {
        return present.under(gravity ? plan.rules() : plan.rules().unhurried()).with(handling);
    }
}
