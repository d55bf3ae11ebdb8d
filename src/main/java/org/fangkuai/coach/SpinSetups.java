package org.fangkuai.coach;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fangkuai.board.Cell;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;

/** Finds the moves that turned out to set up a spin, which can take longer to build than the coach can see. */
final class SpinSetups {
    /** The longest setups take two bags, and the T of the third. */
    private static final int MAX_PIECES = 15;

    private SpinSetups() {}

    /** Returns the plan of each such move, by the move's number. */
    static Map<Integer, Plan> in(List<PlayedMove> moves) {
        Map<Integer, Plan> plans = new HashMap<>();
        int sinceLastClear = 0;
        for (int index = 0; index < moves.size(); index++) {
            PlayedMove move = moves.get(index);
            LineClear clear = move.lock().clear();
            if (clear.spin() == Spin.FULL && clear.lines() > 1) {
                List<PlayedMove> before = moves.subList(Math.max(sinceLastClear, index + 1 - MAX_PIECES), index);
                boolean opening =
                        !before.isEmpty() && before.get(0).position().board().height() == 0;
                before.stream()
                        .filter(earlier -> (opening || clear.lines() > 2)
                                ? setsUp(earlier, move, opening)
                                : isRoofOf(earlier, move))
                        .forEach(earlier -> plans.put(earlier.number(), new Plan.Setup(move.number())));
            }
            sinceLastClear = clear.lines() > 0 ? index + 1 : sinceLastClear;
        }
        return plans;
    }

    /** Whether a move is the overhang that lies right on top of the spun piece. */
    private static boolean isRoofOf(PlayedMove move, PlayedMove spin) {
        List<Cell> spun = spin.lock().piece().cells();
        return move.lock().piece().cells().stream().anyMatch(cell -> spun.contains(cell.plus(0, -1)));
    }

    /** An overhang counts if the spin goes under it. From an empty board, every move without an overhang counts too. */
    private static boolean setsUp(PlayedMove move, PlayedMove spin, boolean opening) {
        List<Cell> covered =
                PlacementAnalysis.of(move.position(), move.played()).covered();
        return covered.isEmpty()
                ? opening
                : spin.lock().piece().cells().stream().anyMatch(covered::contains);
    }
}
