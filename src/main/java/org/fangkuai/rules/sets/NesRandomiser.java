package org.fangkuai.rules.sets;

import java.util.List;
import java.util.function.IntSupplier;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.SeededRandom;
import org.jspecify.annotations.Nullable;

/** The NES randomiser, which rolls a second time to avoid a repeat, and is a little biased in doing so. */
record NesRandomiser(@Nullable Piece previous) implements Randomiser {
    static final int SIDES = 8;

    private static final List<Piece> ORDER = List.of(Piece.T, Piece.J, Piece.Z, Piece.O, Piece.S, Piece.L, Piece.I);
    private static final List<Integer> IDS = List.of(2, 7, 8, 10, 11, 14, 18);

    @Override
    public Deal deal(RotationSystem rotation, SeededRandom random) {
        Piece piece = choose(() -> random.nextInt(SIDES));
        return new Deal(rotation.spawnShape(piece), after(piece));
    }

    @Override
    public Randomiser after(Piece given) {
        return new NesRandomiser(given);
    }

    Piece choose(IntSupplier rolls) {
        int first = rolls.getAsInt();
        if (first < ORDER.size() && ORDER.get(first) != previous) {
            return ORDER.get(first);
        }
        int previousId = previous == null ? 0 : IDS.get(ORDER.indexOf(previous));
        return ORDER.get((rolls.getAsInt() + previousId) % ORDER.size());
    }
}
