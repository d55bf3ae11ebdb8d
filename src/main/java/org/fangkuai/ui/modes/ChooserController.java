package org.fangkuai.ui.modes;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;

/** The screen on which a mode is chosen: the modes as grouped tiles, and the chosen one's options beside them. */
public final class ChooserController extends Controller {
    private static final int COLUMNS = 3;

    private static final PseudoClass PORTRAIT = PseudoClass.getPseudoClass("portrait");

    /** The sizes, in ems, that show every tile with the options beside or under them. */
    private static final Dimension2D WIDE = new Dimension2D(68, 52);

    private static final Dimension2D TALL = new Dimension2D(48, 78);
    private static final double MIN_FONT = 12;
    private static final double MAX_FONT = 22;

    private final ModeViewModel model;
    private final ObservableValue<PersonalBests> bests;
    private final Function<Mode, ObservableValue<Appearance>> appearances;
    private final Runnable back;
    private final Runnable play;
    private final List<ModeTile> tiles = new ArrayList<>();

    @FXML
    private Region screen;

    @FXML
    private BorderPane body;

    @FXML
    private Node options;

    @FXML
    private ScrollPane scroll;

    @FXML
    private Pane groups;

    @FXML
    private OptionsController optionsController;

    /** Each tile is painted in the appearance that its mode is played in. */
    public ChooserController(
            Texts texts,
            ModeViewModel model,
            ObservableValue<PersonalBests> bests,
            Function<Mode, ObservableValue<Appearance>> appearances,
            Runnable back,
            Runnable play) {
        super(texts);
        this.model = model;
        this.bests = bests;
        this.appearances = appearances;
        this.back = back;
        this.play = play;
    }

    public ScreenView load(CodeClipboard clipboard, LongSupplier seeds) {
        return new ScreenView(
                Views.load(
                        "chooser.fxml",
                        Parent.class,
                        this,
                        new OptionsController(texts, model, appearances, clipboard, seeds, play)),
                new SimpleObjectProperty<>(Message.of("chooser.title")),
                // The theme stays the same here, or it would flicker as the player goes from tile to tile.
                new SimpleObjectProperty<>(Modes.DEFAULT.spec(OptionValues.NONE)),
                () -> Platform.runLater(this::showChosenTile),
                () -> {});
    }

    @FXML
    private void initialize() {
        Stream.of(ModeGroup.values()).forEach(this::addGroup);
        model.mode().subscribe(mode -> {
            tiles.forEach(tile -> tile.setChosen(tile.mode().equals(mode)));
            scrollTo(chosenTile());
        });
        groups.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        ScreenKeys.onEscape(screen, back);
        screen.layoutBoundsProperty().subscribe(this::fit);
        groups.heightProperty().subscribe(() -> Platform.runLater(() -> scrollTo(chosenTile())));
    }

    @FXML
    private void back() {
        back.run();
    }

    @FXML
    private void pasteCode() {
        optionsController.pasteCode();
        showChosenTile();
    }

    /** Picks the layout that allows the larger font, and that font within its limits. */
    private void fit(Bounds size) {
        double wide = Math.min(size.getWidth() / WIDE.getWidth(), size.getHeight() / WIDE.getHeight());
        double tall = Math.min(size.getWidth() / TALL.getWidth(), size.getHeight() / TALL.getHeight());
        boolean portrait = tall > wide;
        if (portrait != (body.getBottom() != null)) {
            body.getChildren().remove(options);
            body.setRight(portrait ? null : options);
            body.setBottom(portrait ? options : null);
            body.pseudoClassStateChanged(PORTRAIT, portrait);
        }
        body.setStyle("-fx-font-size: " + (int) Math.max(MIN_FONT, Math.min(MAX_FONT, Math.max(wide, tall))) + "px;");
    }

    private void addGroup(ModeGroup group) {
        TileGrid grid = new TileGrid();
        grid.setMaxColumns(COLUMNS);
        for (Mode mode : Modes.ALL) {
            if (mode.group() == group) {
                ObservableValue<Message> best = Bindings.createObjectBinding(() -> bestOf(mode), bests, model.setup());
                ModeTile tile = new ModeTile(mode, texts, best, appearances.apply(mode), () -> model.choose(mode));
                tile.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
                    if (event.getClickCount() == 2) {
                        play.run();
                    }
                });
                tiles.add(tile);
                grid.getChildren().add(tile);
            }
        }
        groups.getChildren().addAll(Views.label(texts.of(group.heading()), "heading"), grid);
    }

    private Message bestOf(Mode mode) {
        GameSetup setup = model.setupOf(mode);
        OptionalLong best = bests.getValue().of(setup.category(setup.difficulty()));
        return best.isEmpty()
                ? Message.NONE
                : Message.of("chooser.best", Formats.stat(setup.spec().ranking().stat(), best));
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            play.run();
        }
        TileKeys.target(tiles, chosenTile(), event.getCode()).ifPresent(tile -> {
            event.consume();
            model.choose(tile.mode());
            tile.requestFocus();
        });
    }

    private ModeTile chosenTile() {
        Mode chosen = model.mode().getValue();
        return tiles.stream()
                .filter(tile -> tile.mode().equals(chosen))
                .findFirst()
                .orElse(tiles.get(0));
    }

    private void showChosenTile() {
        chosenTile().requestFocus();
        scrollTo(chosenTile());
    }

    /** Scrolls as little as it takes to show a tile with the heading above it. */
    private void scrollTo(ModeTile tile) {
        double visible = scroll.getViewportBounds().getHeight();
        double hidden = groups.getHeight() - visible;
        if (hidden > 0) {
            double top = tile.getParent().getLayoutY() + tile.getLayoutY();
            double margin = tile.getHeight() / 2;
            double offset = Math.min(
                    top - margin, Math.max(scroll.getVvalue() * hidden, top + tile.getHeight() + margin - visible));
            scroll.setVvalue(Math.max(0, Math.min(1, offset / hidden)));
        }
    }
}
