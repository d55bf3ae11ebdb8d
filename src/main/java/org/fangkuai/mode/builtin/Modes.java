package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** All modes, in the order of the chooser. */
public final class Modes {
    public static final List<Mode> ALL = List.of(
            new ClassicMode(),
            new RetroMode(),
            new NesMode(),
            new Marathon(),
            new Sprint(),
            new Ultra(),
            new Dig(),
            new Survival(),
            new Zen(),
            new Versus(),
            new Custom());

    public static final Mode DEFAULT = ALL.get(0);

    private Modes() {}

    public static Mode named(String name) {
        return Names.parse(name, ALL, Mode::id);
    }

    /** A mode that a replay names, which need not be in the chooser. */
    public static Mode recorded(String id) {
        return Stream.concat(ALL.stream(), Stream.of(new ScenarioMode()))
                .filter(mode -> mode.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.replay.mode", Message.excerpt(id)));
    }

    static HudSpec.Style styleOf(RuleSetId ruleSetId) {
        return under(ruleSetId).get(0).spec(OptionValues.NONE).display().style();
    }

    /** The modes that can be played under a rule set, its usual one first. */
    public static List<Mode> under(RuleSetId ruleSetId) {
        return ALL.stream()
                .filter(mode -> mode.under(ruleSetId, OptionValues.NONE).isPresent())
                .toList();
    }
}
