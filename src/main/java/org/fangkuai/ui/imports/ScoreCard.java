package org.fangkuai.ui.imports;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Shows the players of a match with the rounds that each has won. A long name wraps. */
public final class ScoreCard extends HBox {

    private static final PseudoClass WINNER = PseudoClass.getPseudoClass("winner");
    private static final int MAX_COLUMNS = 4;

    /** Any more would leave no room for the rounds. Those who are left out have the fewest wins. */
    private static final int MAX_PLAYERS = 12;

    void show(MatchSummary match, List<Player> players, Texts texts) {
        int most = players.stream().mapToInt(match::wins).max().orElse(0);
        List<Side> sides = players.stream()
                .limit(MAX_PLAYERS)
                .map(player -> Side.of(texts.say(match.nameOf(player)), match.wins(player), most))
                .toList();
        getChildren().clear();
        if (sides.size() > 2) {
            getChildren().add(table(sides));
        } else if (sides.size() == 2) {
            showScoreboard(sides.get(0), sides.get(1));
        } else {
            sides.stream()
                    .map(Side::name)
                    .filter(name -> !name.getText().isEmpty())
                    .forEach(getChildren()::add);
        }
    }

    /** Between two players the numbers meet in the middle. */
    private void showScoreboard(Side left, Side right) {
        left.name.getStyleClass().add("left");
        right.name.getStyleClass().add("right");
        setHgrow(left.name, Priority.ALWAYS);
        setHgrow(right.name, Priority.ALWAYS);
        getChildren().addAll(left.name, left.wins, Views.label("–", "wins"), right.wins, right.name);
    }

    private static Node table(List<Side> sides) {
        GridPane table = new GridPane();
        table.getStyleClass().add("seats");
        int rows = (sides.size() + MAX_COLUMNS - 1) / MAX_COLUMNS;
        int columns = (sides.size() + rows - 1) / rows;
        for (int column = 0; column < columns; column++) {
            ColumnConstraints equal = new ColumnConstraints();
            equal.setPercentWidth(100.0 / columns);
            table.getColumnConstraints().add(equal);
        }
        for (int index = 0; index < sides.size(); index++) {
            HBox seat = new HBox(sides.get(index).wins, sides.get(index).name);
            seat.getStyleClass().add("seat");
            table.add(seat, index % columns, index / columns);
        }
        setHgrow(table, Priority.ALWAYS);
        return table;
    }

    private record Side(Label name, Label wins) {
        static Side of(String player, int won, int most) {
            Label name = Views.label(player, "player");
            name.setWrapText(true);
            name.setMinHeight(USE_PREF_SIZE);
            Label wins = Views.label(Integer.toString(won), "number", "wins");
            wins.setMinWidth(USE_PREF_SIZE);
            wins.pseudoClassStateChanged(WINNER, most > 0 && won == most);
            return new Side(name, wins);
        }
    }
}
