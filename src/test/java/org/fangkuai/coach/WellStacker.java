package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Dealt;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Finesse;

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
    public static Replay play(Setup setup, long seed, int shaft, int pieces) {
        WellStacker stacker = new WellStacker(shaft);
        Pupil pupil = new Pupil(setup.opening(seed));
        for (int placed = 0; placed < pieces && !pupil.now().isOver(); placed++) {
            Snapshot now = pupil.now();
            Optional<Move> move = pupil.moves().stream()
                    .filter(each -> stacker.after(now.well(), each.placement()).isPresent() && pupil.canPlay(each))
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
        boolean takesNext = move.hold() && game.supply().held() == null;
        List<Piece> next = game.previews().stream()
                .skip(takesNext ? 1 : 0)
                .limit(2)
                .map(Dealt::piece)
                .toList();
        return cost(after(game.well(), move.placement()).orElseThrow(), next);
    }

    private int cost(Well well, List<Piece> next) {
        int[] heights = IntStream.range(0, Well.WIDTH)
                .filter(x -> x != shaft)
                .map(well::heightOf)
                .toArray();
        int own = IntStream.of(heights).sum()
                + IntStream.range(1, heights.length)
                        .map(x -> (heights[x] - heights[x - 1]) * (heights[x] - heights[x - 1]))
                        .sum()
                + 2 * (well.height() - IntStream.of(heights).min().orElseThrow());
        if (next.isEmpty()) {
            return own;
        }
        return own
                + Finesse.places(next.get(0)).stream()
                        .map(place -> new Bounds(20, 99, true).landing(well, place.moved(0, well.height())))
                        .flatMap(place -> after(well, place).stream())
                        .mapToInt(later -> cost(later, next.subList(1, next.size())))
                        .min()
                        .orElse(IMPOSSIBLE);
    }

    private Optional<Well> after(Well well, Placement place) {
        Well filled = well.with(place);
        boolean clean = Pupil.holes(filled) == 0 && (filled.heightOf(shaft) == 0 || filled.fullRows() == 4);
        return clean ? Optional.of(filled.withoutFullRows()) : Optional.empty();
    }
}
