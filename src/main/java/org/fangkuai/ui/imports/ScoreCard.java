package org.fangkuai.ui.imports;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.ui.view.Views;

/** Shows the players of a match with the rounds that each has won. */
public final class ScoreCard extends FlowPane {
    void show(ReplayFile file, List<Player> players) {
        List<Player> named =
                players.stream().filter(player -> !player.name().isEmpty()).toList();
        getChildren().clear();
        for (Player player : named) {
            HBox side = new HBox(Views.label(player.name(), "player"));
            side.getStyleClass().add("side");
            if (players.size() > 1) {
                Label wins = Views.label(Integer.toString(file.score(player)), "number", "wins");
                wins.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("winner"), file.winners().contains(player));
                // Between two players the numbers meet in the middle, as on a scoreboard.
                boolean right = named.size() == 2 && !getChildren().isEmpty();
                side.getChildren().add(right ? 0 : 1, wins);
                if (right) {
                    getChildren().add(Views.label("–", "wins"));
                }
            }
            getChildren().add(side);
        }
    }
}
