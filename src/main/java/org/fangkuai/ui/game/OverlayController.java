package org.fangkuai.ui.game;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.race.RaceChoice;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** Shows the overlay on the board: a {@link Banner}, and a progress bar while Restart is held. */
public final class OverlayController extends Controller {
    private final GameViewModel model;
    private final RaceViewModel race;
    private final Commands commands;
    private final ReminderViewModel reminder;
    private final Runnable showToday;
    private final ObservableValue<Optional<Banner>> shownBanner;

    @FXML
    private Region banner;

    @FXML
    private Label title;

    @FXML
    private Label note;

    @FXML
    private ButtonBase proceed;

    @FXML
    private Label keyHint;

    @FXML
    private Pane raceChoice;

    @FXML
    private Hyperlink waiting;

    @FXML
    private Region restart;

    @FXML
    private ProgressBar restartProgress;

    public OverlayController(
            Texts texts,
            GameViewModel model,
            RaceViewModel race,
            Commands commands,
            ReminderViewModel reminder,
            Runnable showToday) {
        super(texts);
        this.reminder = reminder;
        this.showToday = showToday;
        this.model = model;
        this.race = race;
        this.commands = commands;
        ObservableValue<ViewState> view = model.state().viewProperty();
        ObservableValue<KeyBindings> keys = model.bindings(Device.KEYBOARD);
        shownBanner = Bindings.createObjectBinding(
                () -> Banner.of(
                        view.getValue(),
                        keys.getValue(),
                        model.escapeEnds().get(),
                        model.pauseNote().getValue()),
                view,
                keys,
                model.escapeEnds(),
                model.pauseNote());
    }

    @FXML
    private void initialize() {
        Views.showWhile(shownBanner.map(Optional::isPresent), banner);
        Stream.of(note, keyHint)
                .forEach(label -> Views.showWhile(label.textProperty().isNotEmpty(), label));
        shownBanner.subscribe(shown -> shown.ifPresent(this::show));

        ObservableValue<Boolean> offersRace = model.state()
                .statusProperty()
                .flatMap(status -> race.offered().map(ghost -> ghost.isPresent() && status == Status.READY));
        Views.showWhile(offersRace, raceChoice);
        Once.when(offersRace, () -> RaceChoice.addTo(raceChoice, texts, race));

        waiting.textProperty().bind(texts.of(reminder.line().map(some -> some.orElse(Message.NONE))));
        Views.showWhile(
                model.state()
                        .statusProperty()
                        .flatMap(status -> reminder.line().map(some -> some.isPresent() && status == Status.READY)),
                waiting);
        restart.visibleProperty().bind(model.restartProgress().greaterThan(0));
        restartProgress.progressProperty().bind(model.restartProgress());
    }

    @FXML
    private void proceed() {
        commands.perform(model.state().status() == Status.PAUSED ? Action.PAUSE : Action.START);
    }

    @FXML
    private void showToday() {
        showToday.run();
    }

    private void show(Banner shown) {
        title.textProperty().bind(texts.of(shown.title()));
        note.textProperty().bind(texts.of(shown.note()));
        proceed.textProperty().bind(texts.of(shown.button()));
        keyHint.textProperty().bind(texts.of(shown.keyHint()));
    }
}
