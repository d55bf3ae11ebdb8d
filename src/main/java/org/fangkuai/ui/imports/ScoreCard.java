package org.fangkuai.ui.imports;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Shows the players of a match with the rounds that each has won. A long name wraps. */
public final class ScoreCard extends HBox {

    private static final PseudoClass WINNER = PseudoClass.getPseudoClass("winner");

    void show(MatchSummary match, List<Player> players, Texts texts) {
        int most = players.stream().mapToInt(match::wins).max().orElse(0);
        getChildren().clear();
        for (Player player : players) {
            Label name = Views.label(texts.say(match.nameOf(player)), "player");
            name.setWrapText(true);
            name.setMinHeight(USE_PREF_SIZE);
            Label wins = Views.label(Integer.toString(match.wins(player)), "number", "wins");
            wins.setMinWidth(USE_PREF_SIZE);
            wins.pseudoClassStateChanged(WINNER, most > 0 && match.wins(player) == most);

            if (players.size() == 2) {
                addSide(name, wins);
            } else if (!name.getText().isEmpty()) {
                VBox column = players.size() == 1 ? new VBox(name) : new VBox(wins, name);
                column.getStyleClass().add("seat");
                setHgrow(column, Priority.ALWAYS);
                getChildren().add(column);
            }
        }
    }

    /** Between two players the numbers meet in the middle, as on a scoreboard. */
    private void addSide(Label name, Label wins) {
        boolean left = getChildren().isEmpty();
        name.getStyleClass().add(left ? "left" : "right");
        setHgrow(name, Priority.ALWAYS);
        getChildren().addAll(left ? List.of(name, wins) : List.of(Views.label("–", "wins"), wins, name));
    }
}
