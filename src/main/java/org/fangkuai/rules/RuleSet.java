package org.fangkuai.rules;

import java.util.EnumSet;
import java.util.Set;

/**
 * The rules of a game, put together from interchangeable parts. The engine knows nothing else about the rules.
 *
 * @param buttons the buttons that are enabled
 */
public record RuleSet(
        Bounds bounds,
        Spawn spawn,
        RotationSystem rotation,
        Randomiser randomiser,
        int previews,
        Set<Button> buttons,
        Timing timing,
        Gravity gravity,
        LevelProgression levels,
        Scoring scoring,
        GarbageRule garbage) {
    public RuleSet {
        buttons = Set.copyOf(buttons);
    }

    public boolean hasHold() {
        return buttons.contains(Button.HOLD);
    }

    public RuleSet withPreviews(int count) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, count, buttons, timing, gravity, levels, scoring, garbage);
    }

    public RuleSet withButton(Button button, boolean enabled) {
        Set<Button> changed = EnumSet.copyOf(buttons);
        if (enabled) {
            changed.add(button);
        } else {
            changed.remove(button);
        }
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, changed, timing, gravity, levels, scoring, garbage);
    }

    public RuleSet withRandomiser(Randomiser other) {
        return new RuleSet(
                bounds, spawn, rotation, other, previews, buttons, timing, gravity, levels, scoring, garbage);
    }

    public RuleSet withGarbage(GarbageRule other) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, buttons, timing, gravity, levels, scoring, other);
    }

    public RuleSet withGravity(Gravity other) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, buttons, timing, other, levels, scoring, garbage);
    }

    /** Returns these rules without gravity and without a lock timer. */
    public RuleSet withoutGravityOrLockTimer() {
        RuleSet withoutGravity = withGravity(Gravity.none());
        return timing instanceof Timing.Continuous timed && timing.hasLockDelay()
                ? withoutGravity.withTiming(
                        new Timing.Continuous(new LockRule.OnlyByDrop(), timed.softDrop(), timed.entryDelay()))
                : withoutGravity;
    }

    public RuleSet withLevels(LevelProgression other) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, buttons, timing, gravity, other, scoring, garbage);
    }

    public RuleSet withTiming(Timing other) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, buttons, other, gravity, levels, scoring, garbage);
    }

    public RuleSet withSpawn(Spawn other) {
        return new RuleSet(
                bounds, other, rotation, randomiser, previews, buttons, timing, gravity, levels, scoring, garbage);
    }

    /** The same rules with another number of visible rows. The spawn keeps its distance from the top. */
    public RuleSet withHeight(int visibleRows) {
        int change = visibleRows - bounds.visibleRows();
        Bounds resized = new Bounds(visibleRows, bounds.rows() + change, bounds.openTop());
        Spawn moved = new Spawn(spawn.x(), spawn.y() + change, spawn.stepsDown(), spawn.needsRoom());
        return new RuleSet(
                resized, moved, rotation, randomiser, previews, buttons, timing, gravity, levels, scoring, garbage);
    }

    public RuleSet withScoring(Scoring other) {
        return new RuleSet(
                bounds, spawn, rotation, randomiser, previews, buttons, timing, gravity, levels, other, garbage);
    }

    public RuleSet withKicks(Kicks kicks) {
        RotationSystem other = new RotationSystem(rotation.shapes(), kicks);
        return new RuleSet(
                bounds, spawn, other, randomiser, previews, buttons, timing, gravity, levels, scoring, garbage);
    }
}
