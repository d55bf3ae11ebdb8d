package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.NoMorePieces;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.Names;

/** A plain rule set in which a game has only the pieces that it starts with. Lessons, puzzles and drills use it. */
public record ExerciseMode() implements Mode {
    /** The names of the rule sets, as {@link #setup} takes them. */
    public static final List<String> RULE_SETS =
            Stream.of(RuleSetId.values()).map(Names::of).toList();

    private static final Option RULES = Option.Pick.ofConstants("rules", List.of(RuleSetId.values()), RuleSetId.MODERN);
    private static final Option HOLD = Option.Pick.ofNumbers("hold", IntStream.of(0, 1), 1);

    /** The Modern rules with hold, under which puzzles and openers are played. */
    public static final GameSetup MODERN = setup(Names.of(RuleSetId.MODERN), /* hold= */ true);

    /** Hold is allowed only if {@code hold} is true and the rule set has it. */
    public static GameSetup setup(String rulesName, boolean hold) {
        OptionValues choices =
                OptionValues.NONE.with(RULES.key(), RULES.check(rulesName)).with(HOLD.key(), hold ? "1" : "0");
        return new GameSetup(new ExerciseMode(), choices, OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT);
    }

    /** The start of a game that has only these pieces. */
    public static GameStart start(GameSetup setup, Board board, List<Piece> queue) {
        RotationSystem rotation = setup.spec().rules().rotation();
        return new GameStart(
                setup,
                0,
                StartingPosition.of(
                        board, queue.stream().map(rotation::spawnShape).toList()));
    }

    /** Returns the name of the rule set with which a player of some mode should practise. */
    public static String rulesOf(GameSetup played) {
        String name = played.spec().rulesName();
        return RULE_SETS.contains(name) ? name : RULES.defaultValue();
    }

    @Override
    public String id() {
        return "exercise";
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(RULES, HOLD);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        RuleSetId id = choices.constant(RULES, RuleSetId.class);
        RuleSet rules = id.defaultRules();
        RuleSet finite = rules.withRandomiser(new NoMorePieces())
                .withButton(Button.HOLD, rules.hasHold() && choices.number(HOLD) == 1)
                .withGarbage(new GarbageRule(0, rules.garbage().maxPerLock()));
        return Presets.of(id, finite).ranking(Ranking.NONE).build();
    }
}
