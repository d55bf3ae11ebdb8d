package org.fangkuai.ui.learn.puzzles;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import org.fangkuai.learn.OwnPuzzle;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.learn.task.Task;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.controls.TileList;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.practice.TaskPictures;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;
import org.fangkuai.util.Lazy;
import org.jspecify.annotations.Nullable;

/** The page of puzzles: a tile for each kind, or the puzzle that is being solved. */
public final class PuzzlesController extends LearnPage {
    private final PuzzleViewModel puzzle;
    private final ProgressViewModel progress;
    private final BoardViews boards;
    private final Lazy<PageView> puzzleView;
    private @Nullable Tile lastChosen;

    @FXML
    private Tile mixed;

    @FXML
    private Tile own;

    @FXML
    private TileGrid themes;

    public PuzzlesController(
            PuzzleViewModel puzzle, ProgressViewModel progress, ExerciseViews views, Navigator navigator) {
        super(views.texts());
        this.puzzle = puzzle;
        this.progress = progress;
        boards = views.boards();
        puzzleView = new Lazy<>(() -> new PuzzleController(puzzle, progress, views, navigator).load());
    }

    public void open(PuzzleSource source) {
        puzzle.open(source);
        show(puzzleView.get());
    }

    @Override
    public Optional<Task> taskToAnalyse() {
        return puzzle.giveAway();
    }

    @Override
    protected PageView loadList() {
        TileList list = Views.load("puzzles.fxml", TileList.class, this);
        return PageView.of(list, () -> {}, () -> list.focus(Objects.requireNonNullElse(lastChosen, mixed)));
    }

    @FXML
    private void initialize() {
        RatingTile.fill(mixed, progress, boards, opening(mixed, new PuzzleSource.Mixed()));
        own.show(
                texts.of("puzzles.own"),
                texts.of("puzzles.ownCaption"),
                boards.appearance(),
                opening(own, new PuzzleSource.OwnGames()));
        progress.current()
                .subscribe(now -> own.setPicture(TaskPictures.question(now.ownPuzzles().stream()
                        .map(OwnPuzzle::puzzle)
                        .reduce(PuzzleBook.standard().puzzles().get(0), (earlier, later) -> later)
                        .task())));
        Stream.of(PuzzleTheme.values()).map(this::tile).forEach(themes.getChildren()::add);
    }

    private Tile tile(PuzzleTheme theme) {
        List<Puzzle> all = PuzzleBook.standard().puzzles().stream()
                .filter(each -> each.theme() == theme)
                .toList();
        ObservableValue<Message> solved = progress.current()
                .map(now -> Message.of(
                        "puzzles.solved",
                        all.stream()
                                .filter(each -> now.puzzles().hasSolved(each.id()))
                                .count(),
                        all.size()));
        Tile tile = new Tile();
        tile.setId("theme-" + Names.of(theme));
        tile.show(
                texts.of(theme.label()),
                texts.of(solved),
                boards.appearance(),
                opening(tile, new PuzzleSource.OfTheme(theme)));
        // The lowest board makes the clearest picture.
        all.stream()
                .min(Comparator.comparingInt(each -> each.task().board().height()))
                .ifPresent(lowest -> tile.setPicture(TaskPictures.answer(lowest.task())));
        return tile;
    }

    private Runnable opening(Tile tile, PuzzleSource source) {
        return () -> {
            lastChosen = tile;
            open(source);
        };
    }
}
