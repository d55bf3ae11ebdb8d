package org.fangkuai.ui.learn.puzzles;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fangkuai.learn.Progress;
import org.fangkuai.learn.puzzle.PuzzleProgress;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Sparkline;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.view.Views;

/** Fills a tile with the player's puzzle rating, its course so far, and the weakest theme. */
public final class RatingTile {
    private static final int SHOWN_RESULTS = 100;

    private RatingTile() {}

    public static void fill(Tile tile, ProgressViewModel progress, BoardViews boards, Runnable action) {
        Texts texts = boards.texts();
        ObservableValue<PuzzleProgress> puzzles = progress.current().map(Progress::puzzles);
        tile.show(
                texts.of("puzzles.mixed"),
                texts.of(puzzles.map(now -> advice(now, progress.today()))),
                boards.appearance(),
                action);
        StackPane chart = new StackPane();
        VBox.setVgrow(chart, Priority.ALWAYS);
        VBox graphic = new VBox(
                Views.label(texts.of("puzzles.yourRating"), "heading"),
                Views.label(texts.of(puzzles.map(RatingTile::rating)), "number", "rating"),
                chart);
        tile.setGraphic(graphic);
        puzzles.map(PuzzleProgress::history)
                .subscribe(history -> chart.getChildren()
                        .setAll(
                                history.size() < 2
                                        ? List.of()
                                        : List.of(new Sparkline(history.stream()
                                                .skip(Math.max(0, history.size() - SHOWN_RESULTS))
                                                .map(Integer::doubleValue)
                                                .toList()))));
    }

    /** A rating that rests on few puzzles has a question mark, as in chess. */
    static Message rating(PuzzleProgress puzzles) {
        return Message.verbatim(puzzles.rating() + (puzzles.isProvisional() ? "?" : ""));
    }

    private static Message advice(PuzzleProgress puzzles, long day) {
        Message general = puzzles.weakestTheme()
                .map(theme -> Message.of("puzzles.weakest", theme.label()))
                .orElse(Message.of("puzzles.near"));
        int due = puzzles.due(day).size();
        return due == 0 ? general : Message.of("category.and", Message.of("puzzles.due", due), general);
    }
}
