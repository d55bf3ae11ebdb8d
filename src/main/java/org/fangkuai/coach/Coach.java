package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.replay.PlayedMove;

/** Grades each move using only what its player could see. A coach is not thread-safe. */
public final class Coach {
    private final Bot bot;
    private final MoveRater goal;
    private final MoveJudge judge;

    public Coach(GameSetup setup) {
        bot = new Bot(
                setup.spec().rules(),
                setup.handling().kicks(),
                Evaluators.of(setup.spec().strategy()),
                InputSpeed.DEFAULT);
        goal = MoveRater.forGoal(setup);
        judge = switch (setup.spec().strategy()) {
            case COMBO -> new ComboJudge(goal);
            case PERFECT_CLEAR -> new PerfectClearJudge(setup);
            default -> new StackingJudge(setup, goal);
        };
    }

    /**
     * Grades a move. If no move in the position can be reproduced with key presses, there is nothing to compare with,
     * and the move is left unjudged.
     */
    public MoveReview judge(PlayedMove move) {
        if (move.before().game().falling() == null) {
            return MoveReview.unjudged(move);
        }
        LegalMoves legal = LegalMoves.of(move.before(), bot);
        return legal.moves().stream().anyMatch(legal::allows) ? judge.judge(move, legal) : MoveReview.unjudged(move);
    }

    /** The best moves for the falling piece, best first. */
    public List<Move> suggest(Snapshot game, int count) {
        return goal.best(LegalMoves.of(new MoveStart(game), bot), 2 * count, move -> true).stream()
                .limit(count)
                .map(BeamSearch.Line::first)
                .toList();
    }
}
