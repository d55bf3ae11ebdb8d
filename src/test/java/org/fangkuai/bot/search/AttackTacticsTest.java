package org.fangkuai.bot.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.eval.LearnedGoal;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.Recorder;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.solver.SolverRules;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.TestMode;
import org.junit.jupiter.api.Test;

/** What the bot at its full strength does when it plays for attack. */
class AttackTacticsTest {
    private static final int STEPS = 300;
    private static final String WELL = "XXXXXXXXX.";

    @Test
    void itRoofsANotchAndSpinsATripleIntoIt() {
        List<LineClear> clears = play(4, 0, "JTOSZLI", "XX.....XXX", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX");

        assertThat(clears).anyMatch(clear -> clear.spin() == Spin.FULL && clear.lines() == 3);
    }

    @Test
    void itCancelsGarbageThatWouldTopItOut() {
        String[] rows = Collections.nCopies(13, WELL).toArray(String[]::new);

        assertThat(play(1, 8, "OISZLJT", rows)).extracting(LineClear::lines).containsExactly(4);
    }

    @Test
    void itDigsDownWithACombo() {
        List<String> rows = new ArrayList<>(List.of("XXXXXX..XX", "XXXXXXX..X", "XXXXXXX.XX", "XXX.XXXXXX"));
        rows.addAll(Collections.nCopies(9, "X.XXXXXXXX"));

        assertThat(play(5, 0, "ZLJIOTS", rows.toArray(String[]::new))).anyMatch(clear -> clear.combo() >= 2);
    }

    @Test
    void mostOfItsQuadsAndSpinsAreBackToBack() {
        GameSetup zen = GameDriver.setup("zen");
        RuleSet rules = zen.spec().rules();
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), zen.gameStart(1));
        Bot bot = new Bot(rules, KickStyle.SRS, LearnedGoal.ATTACK, InputSpeed.DEFAULT);

        SelfPlay.play(game, bot, () -> Bot.Budget.steps(100), 100);

        List<LineClear> clears = game.finalReplay().moves().stream()
                .map(move -> move.lock().clear())
                .filter(LineClear::isDifficult)
                .toList();
        assertThat(clears)
                .hasSizeGreaterThan(10)
                .filteredOn(LineClear::backToBack)
                .hasSizeGreaterThan(clears.size() / 2);
    }

    /** Returns what each move cleared. */
    private static List<LineClear> play(int moves, int incoming, String queue, String... rows) {
        List<Piece> pieces = queue.chars()
                .mapToObj(letter -> Piece.valueOf(Character.toString(letter)))
                .toList();
        Position position = Position.of(TestMode.RULES, BoardText.parse(List.of(rows)), pieces);
        BotSearch search = BotSearch.strongest(SolverRules.STANDARD, Strategy.ATTACK, LearnedGoal.VERSUS);
        List<LineClear> clears = new ArrayList<>();
        while (clears.size() < moves) {
            VisibleState visible = new VisibleState(position, incoming, 0, new MovementLimit.Free());
            search.consider(visible, search.movesIn(visible));
            search.think(STEPS);
            Move best = search.ranking().get(0);
            clears.add(position.lock(best).clear());
            position = position.play(best);
        }
        return clears;
    }
}
