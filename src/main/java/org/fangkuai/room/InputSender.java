package org.fangkuai.room;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.rules.Time;

/** Decides when the inputs of the player's board go to the server. Several share a message, which spares the server. */
final class InputSender {
    private static final long WITH_A_PRESS = Time.millis(50);

    /** Without a press, the others still need the time, to let the piece fall. A release alone shows them nothing. */
    private static final long WITHOUT_A_PRESS = Time.millis(200);

    private int sent;
    private long sentUntil = -WITHOUT_A_PRESS;
    private int attackSent;

    /** Begins after the inputs that the server already has. */
    InputSender(int accepted) {
        sent = accepted;
    }

    /** An attack and the end of the game never wait. */
    List<Batch> due(BoardStream board, int attack, boolean flush) {
        boolean urgent = flush || attack > attackSent || board.isOver();
        if (!(urgent ? hasNews(board) : hasWaited(board))) {
            return List.of();
        }
        List<Batch> batches = new ArrayList<>();
        do {
            Batch batch = board.since(sent);
            batches.add(batch);
            sent += batch.inputs().size();
        } while (sent < board.size());
        sentUntil = board.time();
        attackSent = attack;
        return batches;
    }

    private boolean hasNews(BoardStream board) {
        return sent < board.size() || board.time() != sentUntil;
    }

    private boolean hasWaited(BoardStream board) {
        long waited = board.time() - sentUntil;
        return waited >= WITHOUT_A_PRESS || (waited >= WITH_A_PRESS && !hasOnlyReleases(board.since(sent)));
    }

    private static boolean hasOnlyReleases(Batch batch) {
        return batch.inputs().stream().allMatch(timed -> timed.input() instanceof PlayerInput.Release);
    }
}
