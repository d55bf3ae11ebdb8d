package org.fangkuai.ui.board;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.fangkuai.input.Device;
import org.fangkuai.mode.Seats;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.Hud;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.view.Views;

/**
 * Shows every board of a match. Its first child is the player's own board view, and it adds the opponents' boards
 * beside it.
 */
public final class MatchView extends Pane {

    /** The share of the width that the player's own board gets beside several others, and in portrait. */
    private static final double SHARE_AMONG_MANY = 0.54;

    private static final double SHARE_IN_PORTRAIT = 0.72;

    private static final long BETWEEN_FRAMES = Time.millis(12);

    private int opponentCount;
    private final BooleanProperty showsOpponents = new SimpleBooleanProperty(true);

    /** While this is false, the player's own board has all the room. */
    public BooleanProperty showsOpponents() {
        return showsOpponents;
    }

    public void show(BoardViews views, GameState own) {
        Node ownBoard = getChildren().get(0);

        setOnMousePressed(event -> ownBoard.lookup("#boardFrame").requestFocus());
        own.specProperty().subscribe(spec -> {
            getChildren().remove(1, getChildren().size());
            opponentCount = spec.seats().opponents().size();
            if (spec.seats().hasOpponents()) {
                Node opponents = opponents(views, own, spec.seats());
                Views.showWhile(showsOpponents, opponents);
                getChildren().add(opponents);
            }
        });
    }

    @Override
    protected void layoutChildren() {
        List<Node> shown = getManagedChildren();
        double share = getWidth() < getHeight() ? SHARE_IN_PORTRAIT : opponentCount > 1 ? SHARE_AMONG_MANY : 0.5;
        double split = shown.size() > 1 ? snapPositionX(share * getWidth()) : getWidth();
        shown.get(0).resizeRelocate(0, 0, split, getHeight());
        shown.stream().skip(1).forEach(others -> others.resizeRelocate(split, 0, getWidth() - split, getHeight()));
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    private static Node opponents(BoardViews views, GameState own, Seats seats) {
        int count = seats.opponents().size();
        BoardGrid grid = new BoardGrid();

        // Once the grid is removed, its boards stop following the game and can be garbage collected.
        ObservableValue<Boolean> shown = Views.isInScene(grid);
        BoardViews whileShown = new BoardViews(
                views.texts(), views.settings(), views.appearance().when(shown));
        for (int index = 0; index < count; index++) {
            BoardController board = whileShown.create(
                    stateOf(index + 1, own.viewProperty().when(shown)),
                    count == 1 ? BoardRole.OPPONENT : BoardRole.THUMBNAIL);
            grid.getChildren().add(board.load());
            if (count == 1) {
                board.layOver(keys(views, own, seats));
            }
        }
        return grid;
    }

    /**
     * Follows one seat of a match. The seat is checked because a game with fewer seats can arrive just before the
     * boards are rebuilt.
     */
    private static GameState stateOf(int seat, ObservableValue<ViewState> match) {
        GameState state = new GameState(match.getValue().atSeat(seat));
        match.subscribe((before, view) -> {
            if (seat < view.boards().seats() && !canWait(state.viewProperty().get(), view)) {
                state.update(view.atSeat(seat));
            }
        });
        return state;
    }

    /** A bot's board is left alone between two frames, so that the frame for a key press draws only the player's piece. */
    private static boolean canWait(ViewState shown, ViewState next) {
        long age = next.time() - shown.time();
        return shown.status() == Status.PLAYING
                && next.status() == Status.PLAYING
                && next.spec().seats().secondPerson().isEmpty()
                && next.gameStart().equals(shown.gameStart())
                && age >= 0
                && age < BETWEEN_FRAMES;
    }

    /** Before a round and in a pause, the opponent's empty board shows the keys. */
    private static Node keys(BoardViews views, GameState own, Seats seats) {
        VBox cards = new VBox(new KeysCard(
                views.texts(), "card.keys", own, own.bindings(views.settings(), Device.KEYBOARD), /* lights= */ false));
        if (seats.secondPerson().isPresent()) {
            cards.getChildren()
                    .add(new KeysCard(
                            views.texts(),
                            "value.person",
                            own,
                            views.settings().current().map(KeyMap.SECOND_PLAYER::bindings),
                            /* lights= */ false));
        }
        cards.getStyleClass().add("match-keys");
        cards.setFillWidth(false);
        cards.setMinSize(0, 0);
        ObservableValue<Hud> hud = views.hud(own);
        Views.showWhile(
                own.statusProperty().flatMap(status -> hud.map(shown -> shown.keyHints() && !status.showsPieces())),
                cards);
        return cards;
    }
}
