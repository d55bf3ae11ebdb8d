package org.fangkuai.ui.controls;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.fangkuai.match.Playable;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/**
 * The controls that show a game from another player's side. A button goes to the next player, and in a room of more than
 * two a menu takes its place, which lists the players by their places.
 */
public record SeatMenu(Node nextPlayer, ChoiceMenu players, Texts texts) {

    public void follow(ObservableValue<GameRecord> game, Consumer<GameRecord> show) {
        Views.showWhile(game.map(shown -> shown.hasOtherSides() && !needsMenu(shown)), nextPlayer);
        Views.showWhile(game.map(SeatMenu::needsMenu), players);
        game.subscribe(shown -> {
            List<Entrant> entrants = shown.entrants();
            players.offer(
                    IntStream.range(0, entrants.size())
                            .boxed()
                            .sorted(Comparator.comparing(
                                    entrants::get,
                                    Comparator.comparingInt(Entrant::place).thenComparingInt(Entrant::id)))
                            .toList(),
                    Optional.of(Playable.FIRST_SEAT),
                    seat -> texts.of(textOf(entrants.get(seat))),
                    seat -> show.accept(shown.withFirstSeat(seat)));
        });
    }

    private static boolean needsMenu(GameRecord game) {
        return game.entrants().size() > 2;
    }

    private static Message textOf(Entrant entrant) {
        return entrant.isPlaced() ? Message.of("category.and", entrant.placeLabel(), entrant.label()) : entrant.label();
    }
}
