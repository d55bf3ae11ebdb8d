package org.fangkuai.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Chain;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a game at one moment. A game restored from it goes on exactly as the original does.
 *
 * @param startsAt when the countdown ends
 * @param spawnAt when the next piece comes, if none is falling
 * @param pressed the buttons that are down
 * @param outcome null until the game is over
 */
public record Snapshot(
        RuleSet rules,
        Goal goal,
        Preferences preferences,
        long startsAt,
        long time,
        Well well,
        @Nullable Falling falling,
        long spawnAt,
        Supply supply,
        Tally tally,
        Incoming incoming,
        long garbageDice,
        Set<Button> pressed,
        Motion motion,
        @Nullable Outcome outcome) {
    public Snapshot {
        pressed = Set.copyOf(pressed);
    }

    /** A game before anything has happened. */
    static Snapshot opening(Conditions conditions, Position position) {
        RuleSet rules = conditions.rules();
        return new Snapshot(
                rules,
                conditions.goal(),
                new Preferences(conditions.difficulty(), conditions.difficulty(), conditions.handling()),
                conditions.countdown(),
                0,
                position.well(),
                null,
                conditions.countdown(),
                Supply.of(rules, position, conditions.seed()),
                new Tally(position.score(), position.rows(), 0, 0, Chain.NONE),
                Incoming.NONE,
                Dice.of(conditions.seed(), Dice.Stream.GARBAGE).state(),
                Set.of(),
                Motion.of(rules.timing(), conditions.countdown()),
                null);
    }

    /** The game as its player knows it: without the generators, the pieces beyond the previews, and the holes to come. */
    public Snapshot asSeen() {
        return new Snapshot(
                rules,
                goal,
                preferences,
                startsAt,
                time,
                well,
                falling,
                spawnAt,
                supply.asSeen(rules),
                tally,
                incoming.asSeen(),
                0,
                pressed,
                motion,
                outcome);
    }

    public boolean isOver() {
        return outcome != null;
    }

    public int level() {
        return tally.level(rules);
    }

    /** The time played, without the countdown. */
    public long elapsed() {
        return Math.max(0, time - startsAt);
    }

    /** Microseconds a row without Down. */
    public long dropInterval() {
        return rules.gravity().interval(level(), preferences.difficulty());
    }

    public Optional<Placement> piece() {
        return Optional.ofNullable(falling).map(Falling::placement);
    }

    /** Where the falling piece would land. */
    public Optional<Placement> ghost() {
        return piece().map(piece -> rules.bounds().landing(well, piece));
    }

    /** The next pieces, as far as the player may see them. */
    public List<Dealt> previews() {
        return supply.queue().subList(0, rules.previews());
    }
}
