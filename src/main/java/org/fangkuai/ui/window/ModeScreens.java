package org.fangkuai.ui.window;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.Stage;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.DemoSession;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.demo.DemoController;
import org.fangkuai.ui.demo.DemoViewModel;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.modes.ChooserController;
import org.fangkuai.ui.modes.CodeClipboard;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.util.Lazy;
import org.jspecify.annotations.Nullable;

/** Opens the mode chooser and the bot's game, which are loaded on first use, and the games in pasted codes. */
final class ModeScreens {
    private final Stage stage;
    private final Services services;
    private final GameViewModel game;
    private final ModeViewModel modes;
    private final Consumer<Optional<ScreenView>> showInPlay;
    private final Lazy<ScreenView> chooser = new Lazy<>(this::load);
    private @Nullable LoadedScreen<DemoController> demo;

    /** {@code showInPlay} shows a screen over the game, or else the game. */
    ModeScreens(
            Stage stage,
            Services services,
            GameViewModel game,
            ModeViewModel modes,
            Consumer<Optional<ScreenView>> showInPlay) {
        this.stage = stage;
        this.services = services;
        this.game = game;
        this.modes = modes;
        this.showInPlay = showInPlay;
    }

    /** The mode cannot be changed during a game. */
    void showChooser() {
        if (!game.state().status().isInProgress()) {
            showInPlay.accept(Optional.of(chooser.get()));
        }
    }

    void showGame() {
        showInPlay.accept(Optional.empty());
    }

    void showDemo(BoardViews boards, Navigator navigator) {
        GameSetup setup = modes.setup().getValue();
        if (demo == null) {
            DemoSession session =
                    new DemoSession(services.bots(), services.platform().seeds(), setup);
            DemoController controller = new DemoController(
                    new DemoViewModel(session, services.loops(), services.settings()), boards, navigator);
            demo = new LoadedScreen<>(controller, controller.load());
        }
        showInPlay.accept(Optional.of(demo.view()));
        demo.controller().start(setup);
    }

    /** Shows the game of a code in the chooser, ready to be played. If a game is in progress, it asks first. */
    void openCode(String text) {
        try {
            GameSetup setup = GameCode.read(text);
            if (game.state().status().isInProgress()) {
                Popups.confirm(stage, services.texts(), Message.of("code.confirm"), "chooser.play", () -> {
                    modes.choose(setup);
                    play();
                });
            } else {
                modes.choose(setup);
                showChooser();
                chooser.get().enter().run();
            }
        } catch (BadInputException refused) {
            services.notices().post(refused.reason());
        }
    }

    /** Call this just before a saved game or a replay is continued, so that the next game is like it. */
    void follow(Recorder recorder) {
        modes.follow(recorder, DailyChallenge.of(services.platform().calendar().getAsLong()));
    }

    private void play() {
        showGame();
        game.start();
    }

    private ScreenView load() {
        Map<Look, Appearance> appearances = new HashMap<>();
        return new ChooserController(
                        services.texts(),
                        modes,
                        services.repository().bests(),
                        mode -> {
                            HudSpec hud = mode.spec(OptionValues.NONE).hud();
                            return services.settings()
                                    .current()
                                    .map(settings -> appearances.computeIfAbsent(
                                            LookSettings.look(settings, hud),
                                            look -> Appearance.of(look, Optional.empty())));
                        },
                        this::showGame,
                        this::play)
                .load(new CodeClipboard(services.notices()), services.platform().seeds());
    }
}
