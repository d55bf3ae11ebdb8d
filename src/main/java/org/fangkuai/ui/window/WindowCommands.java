package org.fangkuai.ui.window;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.SoundSettings;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.command.Command;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.services.SettingsViewModel;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The definition of every command: its icon, when it applies, and what it does. */
final class WindowCommands {
    private WindowCommands() {}

    static void define(
            Commands commands,
            GameViewModel game,
            ModeViewModel modes,
            Services services,
            Dialogs dialogs,
            Screens screens) {
        SettingsViewModel settings = services.settings();
        ObservableValue<Status> status = game.state().statusProperty();
        UnaryOperator<ObservableValue<Boolean>> inView =
                condition -> screens.showsGame().flatMap(shown -> condition.map(holds -> shown && holds));
        ObservableValue<Boolean> inProgress = inView.apply(status.map(Status::isInProgress));
        Definer simple =
                (action, icon, enabled, effect) -> commands.define(action, Command.of(action, icon, enabled, effect));

        simple.define(Action.START, Feather.PLAY, inView.apply(status.map(now -> !now.isInProgress())), game::start);
        simple.define(Action.RESTART, Feather.ROTATE_CCW, inProgress, game::start);
        simple.define(Action.END, Feather.SQUARE, inProgress, game::end);
        commands.define(
                Action.PAUSE,
                new Command(
                        status.map(now -> now == Status.PAUSED ? Message.of("state.resume") : Action.PAUSE.label()),
                        Command.hintOf(Action.PAUSE),
                        status.map(now -> now == Status.PAUSED ? Feather.PLAY_CIRCLE : Feather.PAUSE),
                        inProgress,
                        game::togglePause));

        ObservableValue<Boolean> hasDifficulties =
                game.state().specProperty().map(spec -> spec.rules().gravity().hasDifficulties());
        for (Difficulty difficulty : Difficulty.values()) {
            simple.define(
                    Action.choosing(difficulty), Feather.BAR_CHART, hasDifficulties, () -> modes.choose(difficulty));
        }

        simple.define(Action.HINT, Feather.COMPASS, inProgress, game::askForHint);

        ObservableValue<Boolean> over = status.map(now -> now == Status.OVER);
        simple.define(Action.WATCH, Feather.FILM, over, () -> game.lastReplay().ifPresent(screens::watch));
        simple.define(Action.REVIEW, Feather.SEARCH, screens.offersReview(), screens::reviewWhatIsShown);

        simple.define(
                Action.COPY_FUMEN,
                Feather.COPY,
                inView.apply(game.state().viewProperty().map(WindowCommands::mayBeCopied)),
                () -> services.clipboard()
                        .copy(game.state().viewProperty().get().game()));
        simple.define(Action.UNDO, Feather.CORNER_UP_LEFT, inProgress, game::undo);
        // A room takes these keys itself, and they do nothing anywhere else.
        Stream.of(Action.NEXT_TARGET, Action.AUTO_TARGET)
                .forEach(
                        action -> simple.define(action, Feather.CROSSHAIR, new SimpleBooleanProperty(false), () -> {}));
        defineGeneral(simple, settings, dialogs, screens);
        commands.showKeys(game.bindings(Device.KEYBOARD));
    }

    /** Defines the commands that apply on every screen. */
    private static void defineGeneral(Definer simple, SettingsViewModel settings, Dialogs dialogs, Screens screens) {
        ObservableValue<Boolean> always = new SimpleBooleanProperty(true);
        simple.define(Action.DEMO, Feather.CPU, always, screens::showDemo);
        simple.define(Action.RECORDS, Feather.AWARD, always, () -> screens.choose(Place.RECORDS));
        simple.define(Action.PRACTICE, Feather.EDIT_3, always, screens::analyseWhatIsShown);
        simple.define(Action.MISTAKES, Feather.TARGET, always, screens::showMistakes);
        simple.define(Action.OPEN_REPLAY, Feather.FOLDER, always, screens::chooseReplay);
        simple.define(Action.MUTE, Feather.VOLUME_X, always, () -> settings.toggle(SoundSettings.MUTED));
        simple.define(Action.FULL_SCREEN, Feather.MAXIMIZE, always, () -> settings.toggle(WindowSettings.FULL_SCREEN));
        simple.define(Action.SETTINGS, Feather.SETTINGS, always, dialogs::showSettings);
        simple.define(Action.HELP, Feather.HELP_CIRCLE, always, () -> dialogs.showHelp(/* aboutPage= */ false));
        simple.define(Action.ABOUT, Feather.INFO, always, () -> dialogs.showHelp(/* aboutPage= */ true));
    }

    /**
     * A ranked mode's position cannot be copied until the game is over, because a copy would reveal the board that a
     * pause hides.
     */
    private static boolean mayBeCopied(ViewState view) {
        return view.status() == Status.OVER
                || (view.status().isInProgress() && view.spec().ranking().equals(Ranking.NONE));
    }

    @FunctionalInterface
    private interface Definer {
        void define(Action action, Ikon icon, ObservableValue<Boolean> enabled, Runnable effect);
    }
}
