package org.fangkuai.ui.modes;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.util.Callback;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.text.Message;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The middle of the toolbar: the mode chooser, and the mode's options or the difficulty. */
public final class ChooserController extends Controller {
    /** A mode with more options than this gets a dialog, because they would not fit in the toolbar. */
    private static final int MAX_IN_TOOLBAR = 2;

    private final ModeViewModel model;
    private final Commands commands;
    private final ObservableValue<Boolean> locked;
    private final ObservableValue<PersonalBests> bests;
    private final Runnable showOptions;

    @FXML
    private ComboBox<Mode> modes;

    @FXML
    private HBox options;

    @FXML
    private ButtonBase customise;

    @FXML
    private HBox difficultyBox;

    @FXML
    private SegmentedButton difficulty;

    /** While {@code locked}, which is during a game, only the difficulty can be changed. */
    public ChooserController(
            Texts texts,
            ModeViewModel model,
            Commands commands,
            ObservableValue<Boolean> locked,
            ObservableValue<PersonalBests> bests,
            Runnable showOptions) {
        super(texts);
        this.model = model;
        this.commands = commands;
        this.locked = locked;
        this.bests = bests;
        this.showOptions = showOptions;
    }

    @FXML
    private void initialize() {
        Callback<ListView<Mode>, ListCell<Mode>> cells = list -> new ModeCell(texts, model, bests);
        Pickers.fill(modes, Modes.ALL, mode -> texts.of(mode.name()), model.mode(), model::choose);
        // These cells are slow to create, so they are installed only when the list opens, and not at startup.
        modes.addEventHandler(ComboBoxBase.ON_SHOWING, event -> modes.setCellFactory(cells));
        // Choosing the challenge's own mode changes no value, and must end the challenge too.
        modes.addEventHandler(
                ComboBoxBase.ON_HIDDEN,
                event -> model.challenge().getValue().ifPresent(daily -> model.choose(modes.getValue())));
        Views.explain(modes, texts.of("chooser.hint"));
        Stream.of(modes, options, customise)
                .forEach(node -> node.disableProperty().bind(locked));

        ObservableValue<List<Option>> inline = model.options().map(ChooserController::inToolbar);
        OptionEditors editors = new OptionEditors(texts, model, error -> {});
        inline.subscribe(shown -> editors.show(shown, options, ChooserController::labelled));
        Views.showWhile(inline.map(shown -> !shown.isEmpty()), options);
        Views.showWhile(model.options().map(all -> all.size() > MAX_IN_TOOLBAR), customise);
        Views.explain(customise, texts.of("custom.hint"));
        customise.setOnAction(event -> showOptions.run());
        initializeDifficulty();
    }

    /**
     * If the difficulty does not apply, its buttons are disabled, and they are hidden if the mode has options of its
     * own.
     */
    private void initializeDifficulty() {
        List<Difficulty> all = List.of(Difficulty.values());
        Pickers.fill(
                difficulty,
                all,
                each -> texts.of(Message.verbatim(each.number())),
                model.setup().map(GameSetup::difficulty),
                each -> commands.perform(Action.choosing(each)));
        all.forEach(each ->
                commands.attach(Action.choosing(each), difficulty.getButtons().get(each.ordinal())));
        Views.showWhile(
                model.setup()
                        .map(setup -> setup.choices().values().isEmpty()
                                || setup.spec().rules().gravity().hasDifficulties()),
                difficultyBox);
    }

    /** An option that was added later goes into the dialog, and leaves the others where players know them. */
    private static List<Option> inToolbar(List<Option> all) {
        List<Option> first = all.stream().filter(option -> !option.addedLater()).toList();
        return first.size() > MAX_IN_TOOLBAR ? List.of() : first;
    }

    private static Node labelled(StringBinding name, Control control) {
        Label label = Views.label(name, "caption");
        label.setLabelFor(control);
        control.accessibleTextProperty().bind(name);
        HBox pair = new HBox(label, control);
        pair.getStyleClass().add("labelled");
        return pair;
    }
}
