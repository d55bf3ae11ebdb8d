package org.fangkuai.mode.builtin;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.match.GarbageRouter;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.ModeSpecBuilder;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Seats;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.goals.ClearLines;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.sets.ImportedRules;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/**
 * The mode of the games that were played in another program. It is not in the chooser, and its games are ranked only among themselves.
 * The rules of a game are its options, so a setup can be stored like any other.
 */
public final class ImportedMode implements Mode {
    public static final ImportedMode TETRIO = new ImportedMode("tetrio");
    public static final ImportedMode JSTRIS = new ImportedMode("jstris");
    public static final List<Mode> ALL = List.of(TETRIO, JSTRIS);
    public static final int MAX_PLAYERS = 100;

    private static final Option KIND = Option.Pick.ofConstants("kind", List.of(GameKind.values()), GameKind.FREE_PLAY);
    private static final Option LINES = new Option.Range("rows", 0, StartingPosition.MAX_LINES, 0);
    private static final Option PLAYERS = new Option.Range("players", 1, MAX_PLAYERS, 1);

    private final String id;

    private ImportedMode(String id) {
        this.id = id;
    }

    /**
     * Returns the setup of a TETR.IO game.
     *
     * @param lines the lines that finish a race, or 0 in any other game
     * @param buttons the buttons that the game allowed; only hold and 180° can be missing
     */
    public static GameSetup tetrio(GameKind kind, int lines, int players, TetrioScoring scoring, Set<Button> buttons) {
        return TETRIO.setup(TetrioOptions.with(choices(kind, lines, players), scoring, buttons), KickStyle.SRS_PLUS);
    }

    /** Returns the setup of a Jstris game. {@code lines} is the lines or garbage rows that finish a race, or else 0. */
    public static GameSetup jstris(GameKind kind, int lines) {
        return JSTRIS.setup(choices(kind, lines, 1), KickStyle.SRS);
    }

    /** Returns the category of a game. Only its kind and its length count, so that a change of rules splits no chart. */
    public static LeaderboardKey categoryOf(GameSetup setup) {
        OptionValues choices = OptionValues.NONE
                .with(KIND.key(), setup.choices().get(KIND))
                .with(LINES.key(), setup.choices().get(LINES));
        return new LeaderboardKey(setup.mode().id(), choices, OptionalLong.empty(), Difficulty.EASY);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return Stream.concat(
                        Stream.of(KIND, LINES, PLAYERS), this == TETRIO ? TetrioOptions.ALL.stream() : Stream.empty())
                .toList();
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        int lines = choices.number(LINES);
        List<Opponent> opponents = Collections.nCopies(choices.number(PLAYERS) - 1, Opponent.PERSON);
        ModeSpecBuilder spec = Presets.of(
                        RuleSetId.MODERN, this == TETRIO ? TetrioOptions.rules(choices) : ImportedRules.jstris())
                .seats(opponents.isEmpty() ? Seats.SOLO : new Seats(opponents, 1, GarbageRouter.NEXT_SEAT))
                .withoutCountdown()
                .headlines(Stat.STOPWATCH)
                .details(Stat.PIECES, Stat.PPS);

        ModeSpecBuilder ofKind = switch (choices.constant(KIND, GameKind.class)) {
            case VERSUS -> spec.ranking(Ranking.highest(Stat.APM)).headlines(Stat.PPS, Stat.APM);
            case SPRINT ->
                againstTheClock(spec, lines)
                        .strategy(Strategy.SPRINT)
                        .goal(lines > 0 ? new ClearLines(lines) : Goal.ENDLESS);
            case ULTRA -> spec.strategy(Strategy.SCORE).headlines(Stat.TIME, Stat.SCORE);
            case DIG -> againstTheClock(spec, lines).strategy(Strategy.DIG);
            case PERFECT_CLEAR ->
                spec.strategy(Strategy.PERFECT_CLEAR)
                        .ranking(Ranking.highest(Stat.PERFECT_CLEARS))
                        .headlines(Stat.PERFECT_CLEARS, Stat.TIME);
            case FREE_PLAY -> spec.details(Stat.PIECES, Stat.PPS, Stat.APM);
        };
        return (opponents.isEmpty() ? ofKind : ofKind.show(HudSpec.Extra.PLAYER_NAMES)).build();
    }

    @Override
    public Optional<Message> title(OptionValues choices) {
        Message kind = Message.of("kind." + choices.get(KIND));
        int lines = choices.number(LINES);
        return Optional.of(Message.of(
                "category.and",
                name(),
                lines > 0 ? Message.of("category.lines", kind, Integer.toString(lines)) : kind));
    }

    /** With a number of lines it is a race, and without one the aim is to last. */
    private static ModeSpecBuilder againstTheClock(ModeSpecBuilder spec, int lines) {
        return lines > 0
                ? spec.ranking(Ranking.FASTEST).headlines(Stat.STOPWATCH, Stat.LINES_LEFT)
                : spec.ranking(Ranking.LONGEST);
    }

    private static OptionValues choices(GameKind kind, int lines, int players) {
        return OptionValues.NONE
                .with(KIND.key(), Names.of(kind))
                .with(LINES.key(), Integer.toString(lines))
                .with(PLAYERS.key(), Integer.toString(players));
    }

    private GameSetup setup(OptionValues choices, KickStyle kicks) {
        Handling handling = Handling.of(Handling.DEFAULT.das(), Handling.DEFAULT.arr(), kicks);
        return new GameSetup(this, choices, OptionalLong.empty(), Difficulty.EASY, handling);
    }
}
