package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Button;
import org.jspecify.annotations.Nullable;

/**
 * A game's timeline. It jumps from one due moment to the next, so how its time is sliced never changes the result.
 */
public final class Game implements Table {
    private final List<Event> events = new ArrayList<>();
    private final Goal.Arena arena = new GoalArena();
    private final long startsAt;
    private final Pile pile;
    private final Field field;
    private Goal goal;
    private Motion motion;
    private @Nullable Outcome outcome;
    private int eventsSeenByGoal;

    /** Goes on from a snapshot. */
    public Game(Snapshot from) {
        startsAt = from.startsAt();
        pile = new Pile(from, events::add);
        field = new Field(from, pile, events::add);
        goal = from.goal();
        motion = from.motion();
        outcome = from.outcome();
    }

    /** A game at time 0. Its first piece comes with the first advance that reaches the end of the countdown. */
    public static Game start(Conditions conditions, Position position) {
        Game game = new Game(Snapshot.opening(conditions, position));
        game.goal = game.goal.begin(game.arena);
        game.events.clear();
        if (position.falling() != null) {
            game.field.enter(position.falling());
            game.motion = game.motion.spawned(game.field);
        }
        return game;
    }

    @Override
    public Snapshot snapshot() {
        return field.snapshot(goal, motion, outcome);
    }

    public long time() {
        return field.now();
    }

    public boolean isOver() {
        return outcome != null;
    }

    /** The next moment at which something happens without an input. */
    public long due() {
        return Math.max(field.now(), Math.min(startsAt + goal.due(), Math.min(field.spawnAt(), motion.due(field))));
    }

    /** The opponent has lost. */
    public List<Event> win() {
        end(Outcome.FINISHED);
        return takeEvents();
    }

    @Override
    public List<Event> advanceTo(long time) {
        runUntil(time);
        return takeEvents();
    }

    @Override
    public List<Event> apply(long time, Input input) {
        runUntil(time);
        if (outcome == null) {
            accept(input);
            judge();
            runUntil(field.now());
        }
        return takeEvents();
    }

    private void runUntil(long time) {
        while (outcome == null) {
            long goalDue = startsAt + goal.due();
            long due = due();
            field.waitUntil(Math.min(due, time));
            if (due > field.now()) {
                return;
            }
            if (goalDue <= field.now()) {
                goal = goal.act(arena);
            } else if (field.spawnAt() > field.now()) {
                motion = motion.act(field);
            } else if (field.spawn()) {
                motion = motion.spawned(field);
            }
            judge();
        }
    }

    private void accept(Input input) {
        if (input instanceof Input.Press press) {
            press(press.button());
        } else if (input instanceof Input.Release release) {
            release(EnumSet.of(release.button()));
        } else if (input instanceof Input.ReleaseAll) {
            release(EnumSet.allOf(Button.class));
        } else if (input instanceof Input.SetDifficulty change) {
            field.prefer(preferences -> preferences.with(change.difficulty()));
        } else if (input instanceof Input.SetHandling change) {
            field.prefer(preferences -> preferences.with(change.handling()));
        } else if (input instanceof Input.Attack attack) {
            pile.receive(attack.rows(), field.now());
        } else if (input instanceof Input.End) {
            end(Outcome.ENDED);
        }
    }

    private void press(Button button) {
        if (field.rules().buttons().contains(button) && field.pressed().add(button)) {
            events.add(new Event.Pressed(button));
            motion = motion.pressed(button, field);
        }
    }

    private void release(Set<Button> buttons) {
        buttons.retainAll(field.pressed());
        field.pressed().removeAll(buttons);
        for (Button button : buttons) {
            motion = motion.released(button, field);
        }
    }

    /** The goal has the first word, so a last clear wins even if it also tops out. */
    private void judge() {
        while (eventsSeenByGoal < events.size()) {
            if (events.get(eventsSeenByGoal++) instanceof Event.Locked locked) {
                goal = goal.afterLock(locked.clear(), arena);
            }
        }
        if (field.isToppedOut() && goal.forgivesLoss()) {
            field.forgiveTopOut();
        } else if (field.isToppedOut()) {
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

    private final class GoalArena implements Goal.Arena {
        @Override
        public Well well() {
            return pile.well();
        }

        @Override
        public Tally tally() {
            return pile.tally();
        }

        @Override
        public int roll(int sides) {
            return pile.garbageDice().roll(sides);
        }

        @Override
        public void raise(int hole) {
            field.raise(hole);
        }

        @Override
        public void finish() {
            end(Outcome.FINISHED);
        }
    }
}
