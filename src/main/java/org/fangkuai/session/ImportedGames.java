package org.fangkuai.session;

import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.MoveList;

/** What the window does with a game of which only the moves are known. */
public final class ImportedGames {
    private static final int MAX_PIECES_AHEAD = 490;

    private ImportedGames() {}

    /** Returns a moment on the first board as a position to play on from, with the pieces that really came next. */
    public static EditablePosition positionAt(GameRecord game, Snapshot moment) {
        EditablePosition position = EditablePosition.of(moment).withoutGoal();
        if (!(game instanceof MoveList list)) {
            // A game that was played here has its own randomiser.
            return position;
        }
        Stream<Piece> later = list.seats().get(Playable.FIRST_SEAT).pieces().stream()
                .skip(moment.pieceQueue().source().count());
        return position.withQueue(Stream.concat(position.dealt().stream(), later)
                .limit(MAX_PIECES_AHEAD)
                .toList());
    }
}
