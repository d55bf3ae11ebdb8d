package org.fangkuai.coach;

import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;

/** Finds the faults that lie in which lines a move clears, or fails to clear. */
final class ClearFaults {
    private final MovePair pair;
    private final PlacementAnalysis played;
    private final PlacementAnalysis better;

    ClearFaults(MovePair pair) {
        this.pair = pair;
        played = pair.played();
        better = pair.better();
    }

    boolean missesSpin() {
        return pair.wantsSpins() && played.piece() == Piece.T && pair.spinWasReady() && !played.spins();
    }

    boolean missesQuad() {
        return pair.wantsQuads()
                && played.piece() == Piece.I
                && played.isQuadReady()
                && played.lines() < 4
                && !better.clear().perfect();
    }

    /** Checks for a T that is used up, although the better line spins every T that it plays. */
    boolean wastesT() {
        return pair.wantsSpins()
                && !pair.isInDanger()
                && played.piece() == Piece.T
                && played.move().spin() == Spin.NONE
                && better.piece() != Piece.T
                && pair.betterLine()
                        .find(step -> step.piece() == Piece.T && !step.spins())
                        .isEmpty();
    }

    Optional<Reason> wastedSlot() {
        boolean lost = pair.wantsSpins()
                && !played.spins()
                && PlacementAnalysis.slot(played.after()).isEmpty();
        return PlacementAnalysis.slot(played.before())
                .filter(slot -> lost
                        && (better.spins()
                                || PlacementAnalysis.slot(better.after()).isPresent()))
                .map(slot -> new Reason(
                        Fault.WASTES_SLOT,
                        MoveText.columns(slot.cells()),
                        slot.cells().stream()
                                .filter(cell -> played.filled().isFree(cell.x(), cell.y()))
                                .toList()));
    }

    Optional<Reason> missedPerfectClear() {
        Predicate<PlacementAnalysis> perfect = step -> step.clear().perfect();
        return pair.betterLine()
                .find(perfect)
                .filter(index -> pair.wantsSpins()
                        && index < pair.playedLine().find(perfect).orElse(Integer.MAX_VALUE))
                .map(index -> Reason.of(Fault.MISSES_PERFECT_CLEAR, Message.of("fault.inPieces", index + 1)));
    }

    Optional<Reason> brokenBackToBack() {
        int streak = pair.position().comboState().streak();
        return Reason.when(
                pair.wantsSpins() && streak > 0 && played.burns() && !better.burns(),
                Fault.BREAKS_BACK_TO_BACK,
                Message.of("fault.streak", MoveText.of(played.piece(), played.clear()), streak - 1));
    }

    Optional<Reason> ignoredGarbage() {
        int rising = Math.min(
                pair.move().before().incoming(),
                pair.position().rules().garbage().maxPerLock());
        return Reason.when(
                rising > 0 && played.lines() == 0 && better.attack() > 0,
                Fault.IGNORES_GARBAGE,
                Message.of("fault.rising", rising, played.after().height() + rising));
    }

    /** Checks for a quad or a spin that the other piece could have made at once. */
    Optional<Reason> delayedClear() {
        return Reason.when(
                pair.wantsQuads()
                        && played.lines() == 0
                        && better.clear().isDifficult()
                        && better.piece() != played.piece(),
                Fault.DELAYS_CLEAR,
                Message.of(
                        "fault.waiting",
                        MoveText.of(better.piece(), better.clear()),
                        played.after().height()));
    }

    Optional<Reason> burntLines() {
        return Reason.when(
                pair.wantsQuads() && !pair.isInDanger() && played.burns() && !better.burns(),
                Fault.BURNS,
                played.lines());
    }

    Optional<Reason> missedLines() {
        return Reason.when(
                (!pair.wantsQuads() || pair.isInDanger() || better.attack() > 1 || better.digs())
                        && better.lines() > played.lines(),
                Fault.MISSES_LINES,
                better.lines());
    }
}
