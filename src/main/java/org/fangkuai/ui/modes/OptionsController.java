package org.fangkuai.ui.modes;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The chooser's side panel: the chosen mode's options, its code, and Play. Each change applies at once. */
public final class OptionsController extends Controller {
    /** A mode with more options than this shows only them, and can restore them all at once. */
    private static final int FEW_OPTIONS = 3;

    /** A lower panel needs all of its room for the options. */
    private static final double MIN_HEIGHT_FOR_POSTER = 520;

    private final ModeViewModel model;
    private final Function<Mode, ObservableValue<Appearance>> appearances;
    private final CodeClipboard clipboard;
    private final LongSupplier seeds;
    private final Runnable play;
    private final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());

    @FXML
    private Region page;

    @FXML
    private Pane poster;

    @FXML
    private Label modeName;

    @FXML
    private Label rules;

    @FXML
    private Label about;

    @FXML
    private VBox form;

    @FXML
    private Node difficultyRow;

    @FXML
    private SegmentedButton difficultyChoice;

    @FXML
    private Node restore;

    @FXML
    private Node copyCode;

    @FXML
    private CheckedField code;

    @FXML
    private Label message;

    OptionsController(
            Texts texts,
            ModeViewModel model,
            Function<Mode, ObservableValue<Appearance>> appearances,
            CodeClipboard clipboard,
            LongSupplier seeds,
            Runnable play) {
        super(texts);
        this.model = model;
        this.clipboard = clipboard;
        this.appearances = appearances;
        this.seeds = seeds;
        this.play = play;
    }

    void pasteCode() {
        try {
            enterCode(clipboard.text());
            error.set(Optional.empty());
        } catch (BadInputException refused) {
            error.set(Optional.of(refused.reason()));
        }
    }

    @FXML
    private void initialize() {
        ObservableValue<GameSetup> setup = model.setup();
        modeName.textProperty().bind(texts.of(this::title, setup, model.challenge()));
        Views.showMessage(
                rules,
                texts,
                model.mode().map(mode -> Modes.rulesLabel(mode).map(name -> Message.of("chooser.rules", name))));
        model.mode()
                .subscribe(mode ->
                        poster.getChildren().setAll(new IllustrationView(mode.picture(), appearances.apply(mode))));
        about.textProperty().bind(texts.of(model.mode().map(Mode::help)));

        OptionEditors editors = new OptionEditors(texts, model, error::set);
        model.options().subscribe(options -> editors.show(options, form));
        Views.showWhile(model.options().map(options -> !options.isEmpty()), form);
        ObservableValue<Boolean> few = model.options().map(options -> options.size() <= FEW_OPTIONS);
        Views.showWhile(few.map(holds -> !holds), restore);
        Views.showWhile(few, about);
        Views.showWhile(
                few.flatMap(holds ->
                        page.heightProperty().map(height -> holds && height.doubleValue() >= MIN_HEIGHT_FOR_POSTER)),
                poster);
        DifficultyButtons.fill(difficultyChoice, texts, setup.map(GameSetup::difficulty), model::choose);
        Views.showWhile(setup.map(chosen -> chosen.spec().rules().gravity().hasDifficulties()), difficultyRow);

        Views.showWhile(setup.map(GameCode::existsFor), code, copyCode);
        code.keepRefused();
        code.edit(model.code(), this::enterCode, error::set);
        setup.subscribe(chosen -> error.set(Optional.empty()));
        Views.showMessage(message, texts, error);
    }

    @FXML
    private void restore() {
        model.restoreOptions();
    }

    @FXML
    private void copyCode() {
        clipboard.copy(model.share(seeds));
    }

    @FXML
    private void play() {
        play.run();
    }

    private Message title() {
        return model.challenge().getValue().isPresent()
                ? Message.of("today.challenge")
                : model.mode().getValue().name();
    }

    private void enterCode(String text) {
        model.choose(GameCode.read(text));
    }
}
