package org.fangkuai.mode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;

/** Chooses the sections of a game's help. Every number in them comes from the game's rules. */
public final class ModeHelp {
    private ModeHelp() {}

    /** The mode's own sections come first. Attack follows if there is garbage, and points if the score is shown. */
    public static List<HelpSection> of(GameSetup setup) {
        ModeSpec spec = setup.spec();
        List<HelpSection> sections = new ArrayList<>(setup.mode().helpSections(setup.choices()));
        if (spec.seats().hasGarbage()) {
            sections.add(attack(spec));
            sections.add(incoming(spec.rules().garbage()));
        }
        if (spec.hud().headlines().contains(Stat.SCORE) || spec.hud().details().contains(Stat.SCORE)) {
            sections.add(points(spec));
        }
        return List.copyOf(sections);
    }

    private static HelpSection points(ModeSpec spec) {
        int level = spec.help().lowestLevel();
        return new HelpSection(
                "points",
                clears(spec.rules(), clear -> spec.rules().scoring().points(clear, level, level)),
                spec.help().scoring());
    }

    private static HelpSection attack(ModeSpec spec) {
        return new HelpSection(
                "attack",
                clears(spec.rules(), spec.rules().scoring()::attack),
                spec.help().attack());
    }

    private static List<HelpSection.Example> clears(RuleSet rules, ToLongFunction<LineClear> worth) {
        return Stream.of(ExampleClear.values())
                .filter(clear -> clear.isPlain() || rules.scoring().hasSpins())
                .map(clear -> clear.under(rules, worth))
                .toList();
    }

    private static HelpSection incoming(GarbageRule rule) {
        Illustration stack = Illustration.of("OO...TSS..", "OOJJTTTSS.", "LLLJIIIIZ.");
        return new HelpSection(
                "incoming",
                List.of(
                        HelpSection.Example.of(
                                stack.withMeter(0, 3), "help.waiting", (double) rule.delay() / Time.SECOND),
                        HelpSection.Example.of(stack.withMeter(3, 0), "help.ready", rule.maxPerLock()),
                        HelpSection.Example.of(
                                Illustration.of(".........i", "OOJJLTSSZi", "OOJLTTTSSi", "LLLJIIIIZi")
                                        .withMeter(1, 0),
                                "help.cancel"),
                        HelpSection.Example.of(
                                Illustration.of(
                                        "OO...TSS..",
                                        "OOJJTTTSS.",
                                        "LLLJIIIIZ.",
                                        "XXX.XXXXXX",
                                        "XXX.XXXXXX",
                                        "XXX.XXXXXX"),
                                "help.risen")),
                Message.NONE);
    }
}
