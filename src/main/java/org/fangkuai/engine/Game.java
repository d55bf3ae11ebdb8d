package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.rules.Button;
import org.jspecify.annotations.Nullable;

/**
 * Runs the game on one board. Time jumps from one due action to the next, so the result never depends on how often the
 * caller advances it.
 */
public final class Game {
    private final List<Event> events = new ArrayList<>();
    private final GoalContext context = new GameContext();
    private final long startsAt;
    private final LockedStack stack;
    private final PieceController controller;
    private Goal goal;
    private Motion motion;
    private UndoHistory<Checkpoint> history;
    private @Nullable Outcome outcome;
    private int eventsSeenByGoal;

    /** Resumes a game from a snapshot. */
    public Game(Snapshot from) {
        startsAt = from.startsAt();
        stack = new LockedStack(from, events::add);
        controller = new PieceController(from, stack, events::add);
        goal = from.goal();
        motion = from.motion();
        history = from.history();
        outcome = from.outcome();
    }

    /** Creates a game at time 0. The first piece spawns when the game is advanced to the end of the countdown. */
    public static Game start(GameConfig config, StartingPosition position) {
        Game game = new Game(Snapshot.initial(config, position));
        game.goal = game.goal.begin(game.context);
        game.events.clear();
        game.beginMove();
        if (position.falling() != null) {
            game.controller.enter(position.falling());
            game.motion = game.motion.spawned(game.controller);
        }
        return game;
    }

    public Snapshot snapshot() {
        return controller.snapshot(goal, motion, history, outcome);
    }

    public long time() {
        return controller.now();
    }

    public boolean isOver() {
        return outcome != null;
    }

    /** The next moment at which something happens without an input. */
    public long due() {
        return Math.max(
                controller.now(),
                Math.min(startsAt + goal.due(), Math.min(controller.spawnAt(), motion.due(controller))));
    }

    /** Does everything that falls due until {@code time}, that moment included, and returns what happened. */
    public List<Event> advanceTo(long time) {
        runUntil(time);
        return takeEvents();
    }

    /**
     * Advances to an input's timestamp, applies the input, and returns what happened.
     *
     * @throws IllegalArgumentException if the timestamp is in the past, where the input would have changed the game
     */
    public List<Event> apply(long time, Input input) {
        if (time < time()) {
            throw new IllegalArgumentException(input + " is stamped " + time + ", but the game is at " + time());
        }
        runUntil(time);
        if (outcome == null) {
            accept(input);
            checkGoalAndTopOut();
            runUntil(time);
        }
        return takeEvents();
    }

    /** At one instant the goal acts first, then a piece spawns, and then the piece moves. */
    private void runUntil(long time) {
        while (outcome == null) {
            long goalDue = startsAt + goal.due();
            long due = due();
            controller.waitUntil(Math.min(due, time));
            if (due > controller.now()) {
                return;
            }
            if (goalDue <= controller.now()) {
                goal = goal.act(context);
            } else if (controller.spawnAt() > controller.now()) {
                motion = motion.act(controller);
            } else if (controller.isOutOfPieces()) {
                end(goal.whenOutOfPieces());
            } else if (controller.spawn()) {
                motion = motion.spawned(controller);
            }
            checkGoalAndTopOut();
        }
    }

    private void accept(Input input) {
        if (input instanceof PlayerInput.Press press) {
            press(press.button());
        } else if (input instanceof PlayerInput.Release release) {
            release(EnumSet.of(release.button()));
        } else if (input instanceof PlayerInput.ReleaseAll) {
            release(EnumSet.allOf(Button.class));
        } else if (input instanceof PlayerInput.SetDifficulty change) {
            controller.changeSettings(liveSettings -> liveSettings.with(change.difficulty()));
        } else if (input instanceof PlayerInput.SetHandling change) {
            controller.changeSettings(liveSettings -> liveSettings.with(change.handling()));
        } else if (input instanceof PlayerInput.Undo) {
            undo();
        } else if (input instanceof RefereeInput.Attack attack) {
            stack.receive(attack.rows(), controller.now());
        } else if (input instanceof RefereeInput.Garbage garbage) {
            stack.receive(garbage.rows(), garbage.hole(), controller.now());
        } else if (input instanceof RefereeInput.Win) {
            end(Outcome.FINISHED);
        } else if (input instanceof PlayerInput.End) {
            end(Outcome.ENDED);
        }
    }

    private void beginMove() {
        history = history.plus(controller.checkpoint(goal));
    }

    private void undo() {
        if (history.canUndo()) {
            history = history.undone();
            goal = history.current().goal();
            controller.restore(history.current());
            events.add(new Event.Undone());
        }
    }

    private void press(Button button) {
        if (controller.rules().buttons().contains(button)
                && controller.pressed().add(button)) {
            events.add(new Event.Pressed(button));
            motion = motion.pressed(button, controller);
        }
    }

    private void release(Set<Button> buttons) {
        buttons.retainAll(controller.pressed());
        controller.pressed().removeAll(buttons);
        for (Button button : buttons) {
            motion = motion.released(button, controller);
        }
    }

    /**
     * Tells the goal about new locks, and then handles a top-out. The goal goes first, so a final line clear wins even
     * if it also tops out.
     */
    private void checkGoalAndTopOut() {
        while (eventsSeenByGoal < events.size()) {
            if (events.get(eventsSeenByGoal++) instanceof Event.Locked locked) {
                goal = goal.afterLock(locked.clear(), context);
                beginMove();
            }
        }
        if (controller.isToppedOut() && goal.clearsBoardOnTopOut()) {
            controller.forgiveTopOut();
            history = history.withCurrent(start -> start.with(stack.board()));
        } else if (controller.isToppedOut()) {
            end(Outcome.LOST);
        }
    }

    private void end(Outcome how) {
        if (outcome == null) {
            outcome = how;
            events.add(new Event.Ended(how));
        }
    }

    private List<Event> takeEvents() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        eventsSeenByGoal = 0;
        return taken;
    }

    private final class GameContext implements GoalContext {
        @Override
        public Board board() {
            return stack.board();
        }

        @Override
        public Counters counters() {
            return stack.counters();
        }

        @Override
        public int nextInt(int bound) {
            return stack.garbageRandom().nextInt(bound);
        }

        @Override
        public void raise(Row row) {
            controller.raise(row);
        }

        @Override
        public void setBoard(Board board) {
            controller.setBoard(board);
        }

        @Override
        public void fail() {
            end(Outcome.FAILED);
        }

        @Override
        public void finish() {
            end(Outcome.FINISHED);
        }
    }
}
