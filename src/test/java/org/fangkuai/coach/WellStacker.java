package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Bounds;
import org.fangkuai.stats.Finesse;

/**
 * Stacks as people are taught to: flat on both sides of one well, without holes, and with an I down the well when a
 * quad is ready. It shares no code with the bot's evaluation.
 */
public final class WellStacker {
    /** Without a well, the stacker keeps all ten columns flat and clears each line as soon as it can. */
    public static final int NO_WELL = -1;

    private static final int IMPOSSIBLE = 10_000;

    private final int well;

    private WellStacker(int well) {
        this.well = well;
    }

    /**
     * A well in column 9 makes a 9-0 stack, and one in column 6 a 6-3 stack. The game stops early if a piece has no
     * clean place.
     */
    public static Replay play(GameSetup setup, long seed, int well, int pieces) {
        WellStacker stacker = new WellStacker(well);
        ScriptedPlayer player = new ScriptedPlayer(setup.gameStart(seed));
        for (int placed = 0; placed < pieces && !player.now().isOver(); placed++) {
            Snapshot now = player.now();
            Optional<Move> move = player.moves().stream()
                    .filter(each -> stacker.after(now.board(), each.placement()).isPresent() && player.canPlay(each))
                    .min(Comparator.comparing(each -> stacker.cost(now, each)));
            if (move.isEmpty()) {
                break;
            }
            player.play(move.get());
        }
        return player.replay();
    }

    /** Rates a move by looking ahead at the next two pieces, as far as they are visible. */
    private int cost(Snapshot game, Move move) {
        boolean takesNext = move.hold() && game.pieceQueue().held() == null;
        List<Piece> next = game.previews().stream()
                .skip(takesNext ? 1 : 0)
                .limit(2)
                .map(QueuedPiece::piece)
                .toList();
        return cost(after(game.board(), move.placement()).orElseThrow(), next);
    }

    private int cost(Board board, List<Piece> next) {
        int[] heights = IntStream.range(0, Board.WIDTH)
                .filter(x -> x != well)
                .map(board::heightOf)
                .toArray();
        int own = IntStream.of(heights).sum()
                + IntStream.range(1, heights.length)
                        .map(x -> (heights[x] - heights[x - 1]) * (heights[x] - heights[x - 1]))
                        .sum()
                + 2 * (board.height() - IntStream.of(heights).min().orElseThrow());
        if (next.isEmpty()) {
            return own;
        }
        return own
                + Finesse.places(next.get(0)).stream()
                        .map(place -> new Bounds(20, 99, true).landing(board, place.moved(0, board.height())))
                        .flatMap(place -> after(board, place).stream())
                        .mapToInt(later -> cost(later, next.subList(1, next.size())))
                        .min()
                        .orElse(IMPOSSIBLE);
    }

    private Optional<Board> after(Board board, Placement place) {
        Board filled = board.with(place);
        boolean clean = ScriptedPlayer.holes(filled) == 0
                && (well == NO_WELL || filled.heightOf(well) == 0 || filled.fullRows() == 4);
        return clean ? Optional.of(filled.withoutFullRows()) : Optional.empty();
    }
}
