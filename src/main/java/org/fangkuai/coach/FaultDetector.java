package org.fangkuai.coach;

import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.mode.Strategy;

/** Finds why a played move is worse than a better one. Each check looks for a fault that only the played move has. */
final class FaultDetector {
    private final MovePair pair;
    private final ClearFaults clears;
    private final StackFaults stack;
    private final Sequel sequel;

    private FaultDetector(MovePair pair) {
        this.pair = pair;
        clears = new ClearFaults(pair);
        stack = new StackFaults(pair);
        sequel = new Sequel(pair);
    }

    static Reason between(MovePair pair) {
        FaultDetector detector = new FaultDetector(pair);
        return Stream.of(Fault.values())
                .flatMap(fault -> detector.find(fault).stream())
                .findFirst()
                .orElseThrow();
    }

    private Optional<Reason> find(Fault fault) {
        return switch (fault) {
            case TOPS_OUT -> Reason.when(stack.topsOut(), fault, "");
            case MISSES_SPIN -> Reason.when(clears.missesSpin(), fault, "");
            case MISSES_QUAD -> Reason.when(clears.missesQuad(), fault, "");
            case BLOCKS_WELL -> stack.blockedWell();
            case BREAKS_BACK_TO_BACK -> clears.brokenBackToBack();
            case WASTES_SLOT -> clears.wastedSlot();
            case MISSES_PERFECT_CLEAR -> clears.missedPerfectClear();
            case COVERS -> stack.more(fault, PlacementAnalysis::covered);
            case IGNORES_GARBAGE -> clears.ignoredGarbage();
            case SEALS -> stack.more(fault, PlacementAnalysis::sealed);
            case SHAFT -> stack.deeperWell().filter(any -> !hindersDigging());
            case TOWER -> stack.tower().filter(any -> !hindersDigging());
            case DELAYS_CLEAR -> clears.delayedClear();
            case BURIES -> stack.more(fault, PlacementAnalysis::buried);
            case WASTES_T -> Reason.when(clears.wastesT(), fault, "");
            case BURNS -> clears.burntLines();
            case NO_PLACE -> stack.pieceWithoutPlace();
            case MISSES_LINES -> clears.missedLines();
            case TOO_HIGH -> stack.height().filter(any -> pair.isInDanger() || isOnlyTheShape());
            case FINISHES_LATER -> Reason.when(pair.finishesSooner(), fault, "");
            case UNEVEN -> stack.unevenness().filter(any -> isOnlyTheShape());
            case LOSES_CLEAR -> sequel.lostClear().map(lost -> Reason.of(fault, lost));
            case SEQUEL -> Optional.of(Reason.of(fault, sequel.describe()));
            case BREAKS_COMBO, SHORTENS_COMBO -> Optional.empty();
        };
    }

    /** Where the goal is to dig, burying a hole matters more than the shape of the surface. */
    private boolean hindersDigging() {
        return pair.goal() == Strategy.DIG && find(Fault.BURIES).isPresent();
    }

    /** A piece that suffers from the shape of the stack teaches more than the shape does, so it is named first. */
    private boolean isOnlyTheShape() {
        return sequel.pieceThatSuffers().isEmpty();
    }
}
