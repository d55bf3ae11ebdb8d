package org.fangkuai.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Placement;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.history.AsyncGameStore;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.progress.ProgressFile;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputTarget;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.practice.ExerciseViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.services.SettingsViewModel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Gives a view model real services, a clock that the test moves, and the JavaFX thread, but no window. */
public abstract class ViewModelTestBase {
    protected final ManualClock clock = new ManualClock();
    protected final GameLoop.Factory loops = session -> new GameLoop(clock.newTicker(), session);
    protected final SettingsViewModel settings = new SettingsViewModel(Settings.DEFAULT, changes -> {});
    protected final Notices notices = new Notices();
    protected final BackgroundTasks tasks = new BackgroundTasks(this::runInBackground);
    protected final BotFactory bots = new BotFactory(Runnable::run, () -> InputSpeed.DEFAULT, () -> "");
    protected GameRepository repository;
    protected ProgressViewModel progress;
    protected long today = 20_000;

    @TempDir
    protected Path dataFolder;

    private final List<Runnable> delayed = new ArrayList<>();
    private boolean delaying;
    private AsyncGameStore store;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @BeforeEach
    void openStore() {
        store = new AsyncGameStore(dataFolder, notices::post);
        repository = new GameRepository(store, settings, notices, "login");
        progress = new ProgressViewModel(new ProgressFile(dataFolder, notices::post), tasks, () -> today);
    }

    @AfterEach
    void closeStore() throws Throwable {
        store.close();
        WaitForAsyncUtils.checkException();
    }

    /** Runs an action on the JavaFX thread, and waits for the work that it causes. */
    protected void act(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(60_000, action);
        for (int round = 0; round < 2; round++) {
            store.submit(any -> any).join();
            WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {});
        }
    }

    /**
     * Runs an action, and delays the background work that it starts until afterwards. That work then runs in reverse
     * order.
     */
    protected void actBeforeTheAnswers(Runnable action) {
        act(() -> {
            delaying = true;
            action.run();
            delaying = false;
            Collections.reverse(delayed);
            delayed.forEach(Runnable::run);
            delayed.clear();
        });
    }

    protected void tap(InputTarget target, String... keys) {
        for (String key : keys) {
            act(() -> {
                target.press(PhysicalKey.keyboard(key));
                target.release(PhysicalKey.keyboard(key));
            });
        }
    }

    /** Brings an exercise into view, with the focus on its board. */
    protected <M extends ExerciseViewModel> M shown(Supplier<M> maker) {
        List<M> made = new ArrayList<>();
        act(() -> {
            made.add(maker.get());
            made.get(0).enter();
            made.get(0).setFocused(true);
        });
        return made.get(0);
    }

    /** Plays moves with the default keys. */
    protected void play(ExerciseViewModel exercise, List<Move> moves) {
        for (Move move : moves) {
            act(() -> {
                Position position = exercise.state().viewProperty().get().game().position();
                for (Button button : TapKeys.of(position, position.moveTo(move.placement(), move.spin()), KickStyle.SRS)
                        .orElseThrow()) {
                    PhysicalKey key = PhysicalKey.keyboard(Device.KEYBOARD
                            .defaultKeys(Action.valueOf(button.name()))
                            .get(0));
                    Supplier<Optional<Placement>> piece =
                            () -> exercise.state().viewProperty().get().game().piece();
                    Optional<Placement> before = piece.get();
                    exercise.press(key);
                    clock.run(17);
                    // A console takes a few frames to answer soft drop.
                    for (int frame = 0; frame < 10 && button == Button.DOWN && before.equals(piece.get()); frame++) {
                        clock.run(17);
                    }
                    exercise.release(key);
                    clock.run(40);
                }
                clock.run(600);
            });
        }
    }

    protected void pass(long millis) {
        act(() -> clock.run(millis));
    }

    protected GameViewModel game(ObservableValue<GameSetup> setup, Consumer<Action> commands) {
        return new GameViewModel(
                new LiveSession(setup.getValue(), () -> 1, repository, bots),
                loops,
                settings,
                setup,
                new GamepadModel(),
                commands);
    }

    protected static List<String> rows(GameState state) {
        return BoardText.format(state.viewProperty().get().game().board());
    }

    protected static String english(ObservableValue<Optional<Message>> message) {
        return message.getValue().map(Language.EN::say).orElse("");
    }

    private void runInBackground(Runnable work) {
        if (delaying) {
            delayed.add(work);
        } else {
            work.run();
        }
    }
}
