package org.fangkuai.ui.learn.drills;

import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.learn.Mistake;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.controls.TileList;
import org.fangkuai.ui.learn.openers.OpenerDrillViewModel;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Views;
import org.fangkuai.util.Lazy;
import org.jspecify.annotations.Nullable;

/** The page of drills: a tile for each, or one of them. */
public final class DrillsController extends LearnPage {
    /** A piece that covers a hole. It stands for the player's mistakes until there are some to show. */
    public static final Thumbnail.Picture A_MISTAKE = new Thumbnail.Picture(
            BoardText.parse(List.of("XX.......X", "XXX.X..XXX", "XXX.XXXXXX")),
            List.of(
                    new Mark.Placed(Piece.O.facing(Orientation.NORTH).at(3, 2), "grade-blunder"),
                    new Mark.Crossed(List.of(new Cell(3, 0), new Cell(3, 1)))));

    private final MistakesViewModel mistakesModel;
    private final OpenerDrillViewModel shapeModel;
    private final BoardViews boards;
    private final Lazy<PageView> mistakesView;
    private final Lazy<PageView> finesseView;
    private final Lazy<PageView> shapeView;
    private @Nullable Tile lastChosen;

    @FXML
    private Tile mistakes;

    @FXML
    private Tile finesse;

    @FXML
    private Tile shape;

    public DrillsController(
            MistakesViewModel mistakesModel,
            FinesseViewModel finesseModel,
            OpenerDrillViewModel shapeModel,
            ExerciseViews views,
            FumenClipboard clipboard) {
        super(views.texts());
        this.mistakesModel = mistakesModel;
        this.shapeModel = shapeModel;
        boards = views.boards();
        mistakesView = new Lazy<>(() -> new MistakesController(mistakesModel, views).load());
        finesseView = new Lazy<>(() -> new FinesseController(finesseModel, views).load());
        shapeView = new Lazy<>(() -> new ShapeController(shapeModel, views, clipboard).load());
    }

    /** Presents the mistakes that are due. */
    public void showMistakes() {
        mistakesModel.search();
        lastChosen = null;
        show(mistakesView.get());
    }

    /** Presents one position from a review, to which the player then returns. */
    public void retry(Mistake mistake, Runnable back) {
        mistakesModel.retry(mistake, back);
        show(mistakesView.get());
    }

    public void drill(List<Page> pages) {
        shapeModel.open(() -> pages);
        show(shapeView.get());
    }

    @Override
    protected PageView loadList() {
        TileList list = Views.load("drills.fxml", TileList.class, this);
        return PageView.of(list, () -> {}, () -> list.focus(Objects.requireNonNullElse(lastChosen, mistakes)));
    }

    @FXML
    private void initialize() {
        mistakes.show(
                texts.of("today.mistakes"),
                texts.of("drills.mistakesCaption"),
                boards.appearance(),
                this::showMistakes);
        mistakes.setPicture(A_MISTAKE);
        finesse.show(
                texts.of("drills.finesse"),
                texts.of("drills.finesseCaption"),
                boards.appearance(),
                () -> open(finesse, finesseView));
        finesse.setPicture(new Thumbnail.Picture(
                BoardText.parse(
                        List.of("....T.....", "...TTT....", "..........", "..........", "..........", "..........")),
                List.of(new Mark.Hint(Piece.T.facing(Orientation.WEST).at(9, 1)))));
        shape.show(
                texts.of("drills.shape"),
                texts.of("drills.shapeCaption"),
                boards.appearance(),
                () -> open(shape, shapeView));
        shape.setPicture(new Thumbnail.Picture(
                Board.EMPTY,
                OpenerBook.standard().openers().get(0).mainLine().piecesOf(1).stream()
                        .<Mark>map(piece -> new Mark.Wanted(
                                piece.part().piece(), piece.part().cells()))
                        .toList()));
    }

    private void open(Tile tile, Lazy<PageView> view) {
        lastChosen = tile;
        show(view.get());
    }
}
