package org.fangkuai.exchange.tbp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Piece;
import org.fangkuai.position.Move;

/** The game's side of the protocol. It knows what a bot has been told, and so which messages bring it up to date. */
public final class TbpDialogue {
    private Optional<TbpPosition> told = Optional.empty();
    private Optional<Move> played = Optional.empty();

    /** Notes the move that is being played. It must be the bot's own suggestion, because a bot may not recognise the same cells in another orientation. */
    public void played(Move move) {
        played = Optional.of(move);
    }

    public void notPlayed() {
        played = Optional.empty();
    }

    /** Returns the messages that lead to a position. If the game did not go as the bot thinks, as when garbage rose, the bot starts afresh. */
    public List<TbpMessage> goTo(TbpPosition now) {
        List<TbpMessage> messages = new ArrayList<>();
        Optional<List<Piece>> arrivals = told.map(
                        before -> played.map(before::after).orElse(before))
                .flatMap(expected -> expected.piecesAddedIn(now));
        if (arrivals.isPresent()) {
            played.ifPresent(move -> messages.add(new TbpMessage.Play(move)));
            arrivals.get().forEach(piece -> messages.add(new TbpMessage.NewPiece(piece)));
        } else {
            messages.addAll(stop());
            messages.add(new TbpMessage.Start(now));
        }
        told = Optional.of(now);
        played = Optional.empty();
        return messages;
    }

    /** Returns the message that ends the bot's search, or none if it has no position. */
    public List<TbpMessage> stop() {
        List<TbpMessage> messages = told.isPresent() ? List.of(new TbpMessage.Stop()) : List.of();
        told = Optional.empty();
        return messages;
    }
}
