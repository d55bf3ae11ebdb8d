package org.fangkuai.ui.online;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.FormRow;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.modes.DifficultyButtons;
import org.fangkuai.ui.modes.IllustrationView;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The room's game and its options. The host can change them between rounds, and the others can read them. */
public final class RulesController extends Controller {
    private final LobbyViewModel model;
    private final ObservableValue<Appearance> appearance;
    private final Map<Option, Node> editors = new HashMap<>();

    @FXML
    private Label heading;

    @FXML
    private Pane picture;

    @FXML
    private Label sentence;

    @FXML
    private Pane form;

    @FXML
    private ComboBox<Mode> roomGame;

    @FXML
    private Pane options;

    @FXML
    private Node difficultyRow;

    @FXML
    private SegmentedButton roomDifficulty;

    @FXML
    private ComboBox<Integer> firstTo;

    RulesController(LobbyViewModel model, BoardViews boards) {
        super(boards.texts());
        this.model = model;
        appearance = boards.appearance();
    }

    @FXML
    private void initialize() {
        ObservableValue<RoomSettings> rules = model.rules();
        heading.textProperty()
                .bind(texts.of(model.isHost()
                        .map(host -> Message.of(host ? "online.rules.heading" : "online.rules.hostChooses"))));
        form.disableProperty().bind(model.mayChangeRules().map(may -> !may));
        Pickers.fill(
                roomGame,
                RoomMode.GAMES,
                game -> texts.of(game.name()),
                rules.map(RoomSettings::game),
                game -> model.change(now -> now.with(game)));
        DifficultyButtons.fill(
                roomDifficulty,
                texts,
                rules.map(RoomSettings::difficulty),
                chosen -> model.change(now -> now.with(chosen)));
        Views.showWhile(
                rules.map(now ->
                        now.setup(Limits.MIN_PLAYERS).spec().rules().gravity().hasDifficulties()),
                difficultyRow);
        Pickers.fill(
                firstTo,
                LobbyViewModel.ROUNDS_TO_WIN,
                rounds -> texts.of(Message.verbatim(rounds)),
                rules.map(RoomSettings::firstTo),
                rounds -> model.change(now -> now.withFirstTo(rounds)));
        rules.map(RoomSettings::game).subscribe(this::show);
        sentence.textProperty().bind(texts.of(rules.map(LobbyViewModel::whoWins)));
    }

    private void show(Mode game) {
        picture.getChildren().setAll(new IllustrationView(game.picture(), appearance));
        options.getChildren()
                .setAll(RoomMode.optionsOf(game).stream()
                        .map(option -> editors.computeIfAbsent(option, this::editor))
                        .toList());
        options.setManaged(!options.getChildren().isEmpty());
    }

    private Node editor(Option option) {
        ObservableValue<RoomSettings> whileOffered =
                model.rules().map(now -> RoomMode.optionsOf(now.game()).contains(option) ? now : null);
        ComboBox<String> box = new ComboBox<>();
        box.setId("room-" + option.key());
        Pickers.fill(
                box,
                LobbyViewModel.valuesOf(option),
                value -> texts.of(Formats.value(value)),
                whileOffered.map(now -> now.options().get(option)),
                value -> model.change(now -> now.with(now.options().with(option.key(), value))));
        FormRow row = new FormRow();
        row.titleProperty().bind(texts.of("option." + option.key()));
        row.setControl(box);
        return row;
    }
}
