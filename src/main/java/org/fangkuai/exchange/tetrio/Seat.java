package org.fangkuai.exchange.tetrio;

import java.util.function.Supplier;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.json.JsonTree;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * One player in one round. A seat whose game could not be read still says who played, and whether they won.
 *
 * @param alive whether the file says that the player outlived the round
 * @param game gives the game, or throws the reason why it was refused
 * @param frames how long the game is, or 0 if it was refused
 */
record Seat(Player player, Ending ending, boolean alive, Supplier<StoredGame> game, int frames) {

    static Seat refused(Player player, Ending ending, boolean alive, Message reason) {
        Supplier<StoredGame> refusal = () -> {
            throw new BadInputException(reason);
        };
        return new Seat(player, ending, alive, refusal, 0);
    }

    static Player player(JsonTree id, JsonTree name) {
        return new Player(id.or(name).word(), name.word());
    }

    Seat playedBy(Player other) {
        return new Seat(other, ending, alive, game, frames);
    }
}
