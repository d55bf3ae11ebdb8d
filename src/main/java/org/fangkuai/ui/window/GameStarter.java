package org.fangkuai.ui.window;

import java.util.function.Consumer;
import javafx.stage.Stage;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.race.RaceViewModel;

/** Starts the games that other screens ask for in Play. Each replaces the game there, so it asks if one is in progress. */
final class GameStarter {
    private final Stage stage;
    private final Services services;
    private final GameViewModel game;
    private final ModeViewModel modes;
    private final RaceViewModel race;
    private final ModeScreens screens;

    GameStarter(
            Stage stage,
            Services services,
            GameViewModel game,
            ModeViewModel modes,
            RaceViewModel race,
            ModeScreens screens) {
        this.stage = stage;
        this.services = services;
        this.game = game;
        this.modes = modes;
        this.race = race;
        this.screens = screens;
    }

    void play(DailyChallenge challenge) {
        unlessAGameIsKept("today.confirmChallenge", "today.play", () -> {
            modes.choose(challenge);
            screens.showGame();
            game.start();
        });
    }

    void takeOver(Replay replay, long time) {
        Replay beginning = replay.forkAt(time, services.repository().newInfo());
        Runnable proceed = () -> services.tasks()
                .run(
                        () -> Recorder.resume(beginning),
                        recorder -> {
                            screens.follow(recorder);
                            game.takeOver(recorder);
                            screens.showGame();
                        },
                        services.notices()::post);
        unlessAGameIsKept("viewer.confirmTakeOver", "viewer.takeOver", proceed);
    }

    void race(GameRecord replay) {
        Consumer<Ghost> getReady = ghost -> unlessAGameIsKept("race.confirm", "race.agree", () -> {
            modes.returnToSettings();
            game.getReady(ghost.setup());
            race.pick(ghost);
            screens.showGame();
        });
        services.tasks().run(() -> Ghost.of(replay), getReady, services.notices()::post);
    }

    private void unlessAGameIsKept(String questionKey, String agreeKey, Runnable action) {
        if (game.state().status().isInProgress()) {
            Popups.confirm(stage, services.texts(), Message.of(questionKey), agreeKey, action);
        } else {
            action.run();
        }
    }
}
