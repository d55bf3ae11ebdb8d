package org.fangkuai.ui.learn.openers;

import java.util.IdentityHashMap;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.fangkuai.learn.opener.Payoff;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.controls.TileList;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.view.Views;
import org.fangkuai.util.Lazy;

/** The page of openers: a tile for each, or the drill of one. */
public final class OpenersController extends LearnPage {
    private final OpenersViewModel model;
    private final OpenerDrillViewModel drill;
    private final ProgressViewModel progress;
    private final BoardViews boards;
    private final Lazy<PageView> drillView;
    private final IdentityHashMap<Opener, Tile> tiles = new IdentityHashMap<>();

    @FXML
    private TextField search;

    @FXML
    private Node nothing;

    @FXML
    private TileGrid openers;

    public OpenersController(
            OpenersViewModel model, OpenerDrillViewModel drill, ProgressViewModel progress, ExerciseViews views) {
        super(views.texts());
        this.model = model;
        this.drill = drill;
        this.progress = progress;
        boards = views.boards();
        drillView = new Lazy<>(() -> new OpenerController(model, drill, views).load());
    }

    /** The picture of an opener's first bag. */
    public static Thumbnail.Picture pictureOf(Opener opener) {
        return Thumbnail.Picture.of(opener.mainLine().pictures().get(0));
    }

    public void open(Opener opener) {
        drill.open(opener);
        show(drillView.get());
    }

    @Override
    protected PageView loadList() {
        TileList list = Views.load("openers.fxml", TileList.class, this);
        return PageView.of(
                list,
                () -> {},
                () -> list.focus(drill.opener
                        .get()
                        .<Node>map(tiles::get)
                        .filter(openers.getChildren()::contains)
                        .or(() -> openers.getChildren().stream().findFirst())
                        .orElse(search)));
    }

    @FXML
    private void initialize() {
        OpenerBook.standard().openers().forEach(opener -> tiles.put(opener, tile(opener)));
        search.textProperty().bindBidirectional(model.search);
        model.search.subscribe(text -> list());
        model.facts.subscribe((before, now) -> list());
        Views.showWhile(Bindings.isEmpty(openers.getChildren()), nothing);
    }

    private void list() {
        List<Tile> wanted = model.matches().stream().map(tiles::get).toList();
        // Setting the same tiles again would take the focus from them.
        if (!wanted.equals(openers.getChildren())) {
            openers.getChildren().setAll(wanted);
        }
    }

    private Tile tile(Opener opener) {
        Tile tile = new Tile();
        tile.setId("opener-" + opener.id());
        tile.show(
                texts.of(opener.name()),
                texts.of(Payoff.of(opener.mainLine()).label()),
                boards.appearance(),
                () -> open(opener));
        tile.setPicture(pictureOf(opener));
        tile.add(Views.label(
                texts.of(
                        () -> model.chance(opener)
                                .map(share -> Message.of("openers.cover", share))
                                .orElse(Message.NONE),
                        model.facts,
                        model.search),
                "hint"));
        tile.add(Views.label(
                texts.of(progress.current().map(now -> now.of(opener).label())), "hint"));
        progress.current().subscribe(now -> tile.setDone(now.of(opener).isLearnt()));
        return tile;
    }

    @FXML
    private void openFirst() {
        model.matches().stream().findFirst().ifPresent(this::open);
    }
}
