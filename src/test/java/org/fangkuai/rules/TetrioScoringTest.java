package org.fangkuai.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.builtin.GameKind;
import org.fangkuai.mode.builtin.ImportedMode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.sets.ImportedRules;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TetrioScoringTest {
    private static final TetrioScoring CHAINING = new TetrioScoring(
            SpinRule.T_ONLY, true, TetrioScoring.Charging.OFF, TetrioScoring.DEFAULT.allClear(), false);

    @ParameterizedTest
    @CsvSource(textBlock = """
            # lines, spin, perfect, combo, streak, garbage, attack
            1, NONE, false, 0, 0, false, 0
            1, NONE, false, 2, 0, false, 1
            1, NONE, false, 6, 0, false, 2
            4, NONE, false, 0, 0, false, 4
            4, NONE, false, 0, 0, true,  5
            3, NONE, false, 0, 0, true,  2
            4, NONE, false, 4, 1, false, 10
            2, FULL, false, 1, 3, false, 6
            1, MINI, false, 0, 1, false, 1
            3, MINI, false, 0, 0, false, 2
            1, NONE, false, 0, 4, false, 0
            1, NONE, false, 0, 5, false, 4
            2, NONE, false, 0, 9, false, 9
            2, NONE, true,  0, 0, false, 6
            2, NONE, true,  0, 9, false, 7
            0, FULL, false, 3, 9, false, 0
            """)
    void theLeagueTableSends(
            int lines, Spin spin, boolean perfect, int combo, int streak, boolean garbage, int attack) {
        Scoring table = TetrioScoring.LEAGUE;
        LineClear clear = new ComboState(combo, streak)
                .extend(lines, spin, perfect, table.streakGain(lines, spin, perfect), garbage);

        assertThat(table.attack(clear)).isEqualTo(attack);
    }

    @ParameterizedTest
    @CsvSource({"0, 4", "1, 5", "2, 5", "3, 6", "7, 6", "8, 7", "24, 8"})
    void aChainGrowsWithItsLength(int streak, int attack) {
        assertThat(CHAINING.attack(new ComboState(0, streak).extend(4, Spin.NONE, false, 1, false)))
                .isEqualTo(attack);
    }

    @Test
    void anImmobileSKeepsTheStreakOnlyWhereAllPiecesSpin() {
        Board board = BoardText.parse(List.of("X.........", "XXXX..XXXX", "XXX..XXXXX"));

        assertThat(spinOfS(ImportedRules.tetrio(TetrioScoring.LEAGUE), board).comboState())
                .isEqualTo(new ComboState(1, 4));
        assertThat(spinOfS(ImportedRules.tetrio(TetrioScoring.DEFAULT), board).comboState())
                .isEqualTo(new ComboState(1, 0));
    }

    @Test
    void theEngineAwardsTheSpinThatTheBotFindsKeysFor() {
        RuleSet rules = GameDriver.setup("versus", "attack", "allSpin").spec().rules();
        Snapshot game = GameDriver.of(rules, Handling.DEFAULT, "S", "X.........", "XXXX..XXXX", "XXX..XXXXX")
                .now();
        Pathfinder pathfinder = Pathfinder.of(game, new MoveGenerators(rules, KickStyle.SRS), InputSpeed.DEFAULT);
        Move spin = pathfinder.moves().stream()
                .filter(move -> !move.hold() && move.spin() != Spin.NONE)
                .findFirst()
                .orElseThrow();

        LineClear clear = Route.outcome(
                        game, pathfinder.route(spin).orElseThrow().presses())
                .orElseThrow()
                .clear();

        assertThat(clear).isEqualTo(new LineClear(2, Spin.MINI, false, 0, 0, 1, true));
        assertThat(rules.scoring().attack(clear)).isEqualTo(2);
    }

    @Test
    void aSetupKeepsTheTableAndTheButtonsOfItsGame() {
        GameSetup setup = ImportedMode.tetrio(GameKind.VERSUS, 0, 2, TetrioScoring.LEAGUE, Set.of(Button.HOLD));
        ModeSpec stored = Modes.setupOf(
                        LeaderboardKey.parse(setup.category(Difficulty.EASY).key()))
                .spec();

        assertThat(stored.rules().scoring()).isEqualTo(TetrioScoring.LEAGUE);
        assertThat(stored.rules().buttons()).contains(Button.HOLD).doesNotContain(Button.HALF);
        assertThat(stored.seats().count()).isEqualTo(2);
        assertThat(setup.handling().kicks()).isEqualTo(KickStyle.SRS_PLUS);
    }

    @Test
    void versusKeepsItsLeaderboardUnlessTheTableIsChosen() {
        GameSetup allSpin = GameDriver.setup("versus", "attack", "allSpin");

        assertThat(GameDriver.setup("versus").category(Difficulty.EASY).key())
                .isEqualTo("versus 1 - firstTo=2 opponent=novice");
        assertThat(allSpin.category(Difficulty.EASY).key()).contains("attack=allSpin");
        assertThat(allSpin.spec().rules().scoring()).isEqualTo(TetrioScoring.LEAGUE);
    }

    /** Plays the S into the two lowest rows, after three quads or spins. */
    private static Position spinOfS(RuleSet rules, Board board) {
        Position before = new Position(
                rules,
                board,
                List.of(rules.rotation().spawnShape(Piece.S)),
                null,
                new ComboState(0, 3),
                rules.randomiser());
        return before.play(new MoveGenerators(rules, KickStyle.SRS_PLUS)
                .moves(before, new MovementLimit.Free()).stream()
                        .filter(move -> before.lock(move).clear().lines() == 2)
                        .findFirst()
                        .orElseThrow());
    }
}
