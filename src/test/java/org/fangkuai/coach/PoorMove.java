package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Event;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.stats.FinesseTracker;

/** Kinds of move that make no hole and are poor all the same. They are described here without the coach's own code. */
public enum PoorMove {
    SECOND_WELL(Fault.SHAFT),
    TOWER(Fault.TOWER, Fault.SHAFT),
    WASTED_T(Fault.MISSES_SPIN, Fault.WASTES_SLOT, Fault.WASTES_T),
    BROKEN_BACK_TO_BACK(Fault.BREAKS_BACK_TO_BACK),
    MISSED_QUAD(Fault.MISSES_QUAD);

    private static final int DEEP = 3;

    /** Above this height it can be right to burn lines. */
    private static final int SAFE_HEIGHT = 10;

    private final Set<Fault> reasons;

    PoorMove(Fault... reasons) {
        this.reasons = Set.of(reasons);
    }

    public boolean isExplainedBy(Fault fault) {
        return reasons.contains(fault);
    }

    /** Replaces a game's move by a random one that is of this kind and of no other, if there is one. */
    public Optional<PlayedMove> insteadOf(PlayedMove played, Random random) {
        Position position = played.position();
        List<Move> all = new MoveGenerators(position.rules(), KickStyle.SRS).moves(position, new MovementLimit.Free());
        List<Move> clean = all.stream()
                .filter(move ->
                        ScriptedPlayer.holes(position.lock(move).filled()) <= ScriptedPlayer.holes(position.board()))
                .toList();
        List<Move> poor = clean.stream()
                .filter(move ->
                        Stream.of(values()).allMatch(kind -> kind.describes(position, move, clean) == (kind == this)))
                .toList();
        if (poor.isEmpty() || poor.size() == clean.size()) {
            return Optional.empty();
        }
        Lock lock = position.lock(poor.get(random.nextInt(poor.size())));
        return Optional.of(played.retried(new Event.Locked(played.lock().time(), lock, 0, 0), FinesseTracker.NONE));
    }

    private boolean describes(Position position, Move move, List<Move> others) {
        Lock lock = position.lock(move);
        Piece piece = move.placement().piece();
        return switch (this) {
            case SECOND_WELL -> wells(position.board()) == 1 && wells(lock.board()) > 1;
            case TOWER -> towers(position.board()) == 0 && towers(lock.board()) > 0;
            case WASTED_T ->
                piece == Piece.T && !isSpinDouble(lock.clear()) && can(position, others, PoorMove::isSpinDouble);
            case MISSED_QUAD ->
                piece == Piece.I && lock.clear().lines() < 4 && can(position, others, clear -> clear.lines() == 4);
            case BROKEN_BACK_TO_BACK -> breaksBackToBack(position, lock.clear());
        };
    }

    private static boolean breaksBackToBack(Position position, LineClear clear) {
        return position.comboState().difficult()
                && position.board().height() <= SAFE_HEIGHT
                && clear.lines() > 0
                && !clear.isDifficult()
                && !clear.perfect();
    }

    private static boolean can(Position position, List<Move> moves, Predicate<LineClear> clear) {
        return moves.stream().anyMatch(move -> clear.test(position.lock(move).clear()));
    }

    private static boolean isSpinDouble(LineClear clear) {
        return clear.spin() == Spin.FULL && clear.lines() > 1;
    }

    /** A high column at a wall is good stacking, so only the others count. */
    private static long towers(Board board) {
        return IntStream.range(1, Board.WIDTH - 1)
                .filter(x -> board.heightOf(x) >= Math.max(board.heightOf(x - 1), board.heightOf(x + 1)) + DEEP)
                .count();
    }

    private static long wells(Board board) {
        return IntStream.range(0, Board.WIDTH)
                .filter(x -> (x == 0 || board.heightOf(x - 1) >= board.heightOf(x) + DEEP)
                        && (x == Board.WIDTH - 1 || board.heightOf(x + 1) >= board.heightOf(x) + DEEP))
                .count();
    }
}
