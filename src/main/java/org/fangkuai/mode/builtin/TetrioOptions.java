package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SpinRule;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.sets.ImportedRules;
import org.fangkuai.text.Names;

/** Writes the rules of a TETR.IO game as a mode's options, and reads them back. */
final class TetrioOptions {
    private static final int MAX_NUMBER = 1_000_000;
    private static final Option SPINS = Option.Pick.ofConstants("spins", List.of(SpinRule.values()), SpinRule.T_ONLY);
    private static final Option CHAINING = flag("chaining");
    private static final Option CHARGING = flag("charging");
    private static final Option CHARGE_FROM = number("chargeFrom");
    private static final Option CHARGE_BASE = number("chargeBase");
    private static final Option ALL_CLEAR_ROWS = number("allClearRows");
    private static final Option ALL_CLEAR_STREAK = number("allClearStreak");
    private static final Option ALL_CLEAR_STACKS = flag("allClearStacks");
    private static final Option GARBAGE_BONUS = flag("garbageBonus");
    private static final Option HALF_TURNS = flag("halfTurns");
    private static final Option HOLD = flag("hold");

    static final List<Option> ALL = List.of(
            SPINS,
            CHAINING,
            CHARGING,
            CHARGE_FROM,
            CHARGE_BASE,
            ALL_CLEAR_ROWS,
            ALL_CLEAR_STREAK,
            ALL_CLEAR_STACKS,
            GARBAGE_BONUS,
            HALF_TURNS,
            HOLD);

    private TetrioOptions() {}

    static OptionValues with(OptionValues choices, TetrioScoring scoring, Set<Button> buttons) {
        return choices.with(SPINS.key(), Names.of(scoring.spins()))
                .with(CHAINING.key(), text(scoring.chaining()))
                .with(CHARGING.key(), text(scoring.charging().on()))
                .with(CHARGE_FROM.key(), Integer.toString(scoring.charging().from()))
                .with(CHARGE_BASE.key(), Integer.toString(scoring.charging().base()))
                .with(ALL_CLEAR_ROWS.key(), Integer.toString(scoring.allClear().rows()))
                .with(
                        ALL_CLEAR_STREAK.key(),
                        Integer.toString(scoring.allClear().streak()))
                .with(ALL_CLEAR_STACKS.key(), text(scoring.allClear().stacks()))
                .with(GARBAGE_BONUS.key(), text(scoring.garbageBonus()))
                .with(HALF_TURNS.key(), text(buttons.contains(Button.HALF)))
                .with(HOLD.key(), text(buttons.contains(Button.HOLD)));
    }

    static RuleSet rules(OptionValues choices) {
        Predicate<Option> isOn = option -> choices.number(option) == 1;
        TetrioScoring scoring = new TetrioScoring(
                choices.constant(SPINS, SpinRule.class),
                isOn.test(CHAINING),
                new TetrioScoring.Charging(
                        isOn.test(CHARGING), choices.number(CHARGE_FROM), choices.number(CHARGE_BASE)),
                new TetrioScoring.AllClear(
                        choices.number(ALL_CLEAR_ROWS), choices.number(ALL_CLEAR_STREAK), isOn.test(ALL_CLEAR_STACKS)),
                isOn.test(GARBAGE_BONUS));
        return ImportedRules.tetrio(scoring)
                .withButton(Button.HALF, isOn.test(HALF_TURNS))
                .withButton(Button.HOLD, isOn.test(HOLD));
    }

    private static Option flag(String key) {
        return new Option.Range(key, 0, 1, 0);
    }

    private static Option number(String key) {
        return new Option.Range(key, 0, MAX_NUMBER, 0);
    }

    private static String text(boolean on) {
        return on ? "1" : "0";
    }
}
