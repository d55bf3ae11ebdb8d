package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** All modes, and ways to find one. */
public final class Modes {
    /** All modes, in the order in which the chooser lists them. */
    public static final List<Mode> ALL = List.of(
            new ClassicMode(),
            new RetroMode(),
            new NesMode(),
            new Marathon(),
            new Sprint(),
            new Ultra(),
            new Dig(),
            new Survival(),
            new Combo(),
            new PerfectClear(),
            new Invisible(),
            new Zen(),
            new Versus(),
            new Custom());

    public static final Mode DEFAULT = ALL.get(0);

    /** The modes whose games Records lists: the chooser's, rooms, and then the programs that games are imported from. */
    public static final List<Mode> RECORDED = Stream.of(ALL, List.<Mode>of(new RoomMode()), ImportedMode.ALL)
            .flatMap(List::stream)
            .toList();

    private Modes() {}

    public static Mode named(String name) {
        return Names.parse(name, ALL, Mode::id);
    }

    /** Returns the mode that a replay names, which may be one that is not in the chooser. */
    public static Mode recorded(String id) {
        return Stream.concat(RECORDED.stream(), Stream.of(new ScenarioMode()))
                .filter(mode -> mode.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.replay.mode", Message.excerpt(id)));
    }

    /** Returns a setup whose games belong to the given leaderboard. */
    public static GameSetup setupOf(LeaderboardKey key) {
        return new GameSetup(recorded(key.mode()), key.choices(), key.seed(), key.difficulty(), Handling.DEFAULT);
    }

    /**
     * Returns the modes that can be played under a rule set, with that rule set's default mode first. An unknown name
     * is refused.
     */
    public static List<Mode> under(String rulesName) {
        String name = Names.of(Names.parse(rulesName, RuleSetId.class));
        return ALL.stream()
                .filter(mode -> mode instanceof Custom
                        || mode.spec(OptionValues.NONE).rulesName().equals(name))
                .toList();
    }

    /** The choices with which a mode plays under a rule set. If it cannot, the error lists the modes that can. */
    public static OptionValues choicesUnder(String rulesName, Mode mode, OptionValues choices) {
        RuleSetId id = Names.parse(rulesName, RuleSetId.class);
        List<Mode> possible = under(rulesName);
        if (!possible.contains(mode)) {
            String others = possible.stream().map(Mode::id).collect(Collectors.joining(", "));
            throw new BadInputException("error.modeUnderRules", mode.id(), Names.of(id), others);
        }
        return mode instanceof Custom ? Custom.under(id, choices) : choices;
    }

    /** The name of a mode's rule set, unless the mode's own name says it or the player chooses it. */
    public static Optional<Message> rulesLabel(Mode mode) {
        return Optional.of(mode.spec(OptionValues.NONE).rulesName())
                .filter(name -> !name.equals(mode.id()) && !(mode instanceof Custom))
                .map(name -> Message.of("value." + name));
    }
}
