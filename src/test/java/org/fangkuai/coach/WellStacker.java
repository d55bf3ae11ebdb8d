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
 * Stacks as people are taught to: flat on both sides of one open column, never a hole, and an I down that column when four rows
 * are ready. It shares nothing with the bot's evaluation.
 */
public final class WellStacker {
    private static final int IMPOSSIBLE = 10_000;

    private final int shaft;

    private WellStacker(int shaft) {
        this.shaft = shaft;
    }

    /** Column 9 makes a 9-0 stack, and column 6 a 6-3. The game stops early at a piece that has no clean place. */
    public static Replay play(GameSetup setup, long seed, int shaft, int pieces) {
        WellStacker stacker = new WellStacker(shaft);
        ScriptedPlayer pupil = new ScriptedPlayer(setup.gameStart(seed));
        for (int placed = 0; placed < pieces && !pupil.now().isOver(); placed++) {
            Snapshot now = pupil.now();
            Optional<Move> move = pupil.moves().stream()
                    .filter(each -> stacker.after(now.board(), each.placement()).isPresent() && pupil.canPlay(each))
                    .min(Comparator.comparing(each -> stacker.cost(now, each)));
            if (move.isEmpty()) {
                break;
            }
            pupil.play(move.get());
        }
        return pupil.replay();
    }

    /** It looks at the next two pieces, as far as they are shown. */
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
                .filter(x -> x != shaft)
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
        boolean clean = ScriptedPlayer.holes(filled) == 0 && (filled.heightOf(shaft) == 0 || filled.fullRows() == 4);
        return clean ? Optional.of(filled.withoutFullRows()) : Optional.empty();
    }
}
