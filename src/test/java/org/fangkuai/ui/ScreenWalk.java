package org.fangkuai.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.board.Board;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.net.RoomSummary;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Matches;
import org.fangkuai.testing.RoomRounds;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.ui.online.MemoryNetwork;

/** Visits every screen and dialog, with a score of two thousand million and a name of the greatest length. */
abstract class ScreenWalk extends WindowTestBase {
    private static final String NAME = "Wilhelmina Wolkenstein-Mammendorf Weimar";

    /** Called at each stop, when the scene has been laid out. */
    abstract void look(String stop, Scene scene);

    void walk(Language language, Optional<Theme> theme, int width, int height) throws IOException, TimeoutException {
        Replay marathon = withHugeScore(1, "marathon", "rows", "endless");
        Replay nes = withHugeScore(2, "nes", "level", "18");
        Games.store(
                dataFolder,
                withHugeScore(3, "marathon", "rows", "endless"),
                marathon,
                nes,
                Games.played("sprint", 4, "rows", "20"));
        Games.store(dataFolder, RoomRounds.full(7, "nes", NAME).toArray(Replay[]::new));
        Games.store(dataFolder, Matches.wonBy(5, 0, 1, 0).toArray(Replay[]::new));
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language))
                .with(GameSettings.NAME, NAME)
                .with(LookSettings.THEME, theme)
                .with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, width, height)));
        open("classic");
        modes();
        dialogs();
        playOn("nes", nes);
        playOn("marathon", marathon);
        records();
        roomReplay();
        versus();
        study();
        online();
    }

    private void modes() {
        stop("classic");
        for (String mode : List.of("custom", "retro", "dig", "zen", "sprint")) {
            press("#modes");
            choose(mode);
            stop("chooser-" + mode);
            key(KeyCode.ESCAPE);
            stop(mode);
        }
        key(KeyCode.F7);
        stop("demo");
        key(KeyCode.ESCAPE);
    }

    private void dialogs() {
        press("#settings");
        visitTabs("settings");
        press("#help");
        visitTabs("help");
    }

    private void playOn(String mode, Replay replay) throws IOException, TimeoutException {
        Path file = ReplayFiles.write(dataFolder.resolve(mode + ".fkr"), replay);
        onFx(() -> window.open(file));
        pass(700);
        stop("viewer-" + mode);
        press("#takeOver");
        stop("paused-" + mode);
        key(KeyCode.P);
        pass(1100);
        typeAtOnce("left right drop drop drop");
        stop("playing-" + mode);
        press("#end");
        pass(1000);
        onFx(window::reviewWhenIdle);
        stop("result-" + mode);
        key(KeyCode.F9);
        stop("review-" + mode);
        key(KeyCode.ESCAPE);
    }

    private void records() throws IOException {
        key(KeyCode.F6);
        visitSheets("records");
        Path file = Files.writeString(dataFolder.resolve("league.ttrm"), TetrioFiles.match());
        onFx(() -> window.open(file));
        stop("match");
        key(KeyCode.SPACE);
        key(KeyCode.ENTER);
        pass(2500);
        stop("viewer-match");
        press("#playTab");
    }

    private void roomReplay() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Replay round : RoomRounds.full(6, "sprint", NAME)) {
            files.add(ReplayFiles.write(dataFolder.resolve(ReplayFiles.nameOf(round)), round));
        }
        onFx(() -> window.open(files.toArray(Path[]::new)));
        stop("match-room");
        key(KeyCode.ENTER);
        key(KeyCode.END);
        stop("viewer-room");
        key(KeyCode.F9);
        stop("review-room");
        press("#playTab");
    }

    private void versus() {
        press("#modes");
        choose("versus");
        key(KeyCode.ESCAPE);
        stop("versus");
        press("#help");
        visitTabs("help-versus");
        press("#start");
        pass(4000);
        typeAtOnce("drop drop");
        stop("playing-versus");
        typeAtOnce("drop ".repeat(15));
        pass(1000);
        stop("result-versus");
    }

    private void study() {
        press("#analyseTab");
        visitSheets("analyse");
        press("#learnTab");
        stop("learn");
        for (int page = 1; page < 5; page++) {
            pressWithCtrl(KeyCode.TAB);
            stop("learn-" + page);
            key(KeyCode.ENTER);
            stop("exercise-" + page);
        }
    }

    /** Eight players and a spectator have names of the greatest length, and one of them says as much as a line holds. */
    private void online() {
        network.nearby =
                List.of(new NearbyGame(MemoryNetwork.INVITATION, new RoomSummary(NAME, Modes.named("classic"), 8, 8)));
        press("#onlineTab");
        press("#join");
        press("#findNearby");
        stop("entrance");
        press("#host");
        pass(100);
        List<MemoryNetwork.Friend> friends = fromFx(
                () -> Stream.generate(() -> network.friend(NAME)).limit(7).toList());
        onFx(() -> network.spectator(NAME).send(new ClientMessage.Chat((NAME + " ").repeat(5))));
        onFx(() -> find("#roomGame", ComboBox.class).getSelectionModel().selectLast());
        pass(1100);
        stop("lobby");
        onFx(() -> find("#roomGame", ComboBox.class).getSelectionModel().selectFirst());
        pass(100);
        onFx(() -> friends.forEach(MemoryNetwork.Friend::ready));
        press("#ready");
        pass(3200);
        onFx(friends.get(0)::giveUp);
        onFx(() -> network.setCut(true));
        pass(100);
        stop("round");
        onFx(() -> network.setCut(false));
        onFx(() -> friends.forEach(MemoryNetwork.Friend::giveUp));
        pass(1000);
        stop("standings");
    }

    private void choose(String mode) {
        onFx(() -> ((ButtonBase) find("#mode-" + mode, Node.class).lookup(".button")).fire());
    }

    private void visitTabs(String dialog) {
        TabPane pages = find(".tab-pane", TabPane.class);
        onFx(() -> {
            // A dialog is no wider than the screen, which a small window stands for.
            DialogPane pane = find(".dialog-pane", DialogPane.class);
            Stage popup = (Stage) pane.getScene().getWindow();
            pane.setMinWidth(0);
            popup.setMinWidth(0);
            popup.setWidth(Math.min(popup.getWidth(), stage.getWidth()));
        });
        for (Tab page : pages.getTabs()) {
            onFx(() -> pages.getSelectionModel().select(page));
            stop(dialog + "-" + pages.getTabs().indexOf(page), pages.getScene());
        }
        onFx(((ButtonBase) find(".dialog-pane", DialogPane.class).lookupButton(ButtonType.CLOSE))::fire);
        onFx(stage::requestFocus);
    }

    private void visitSheets(String screen) {
        settle();
        List<ToggleButton> sheets = find("#sheets", SegmentedButton.class).getButtons();
        for (ToggleButton sheet : sheets) {
            onFx(() -> sheet.setSelected(true));
            stop(screen + "-" + sheets.indexOf(sheet));
        }
    }

    private void press(String button) {
        onFx(find(button, ButtonBase.class)::fire);
        awaitPulse();
    }

    private void key(KeyCode key) {
        type(key);
        awaitPulse();
    }

    private void stop(String name) {
        stop(name, stage.getScene());
    }

    private void stop(String name, Scene scene) {
        settle();
        awaitPulse();
        onFx(() -> look(name, scene));
    }

    private static Replay withHugeScore(int number, String mode, String... options) {
        StartingPosition late =
                new StartingPosition(Board.EMPTY, List.of(), null, null, 1_999_999_999, mode.equals("nes") ? 0 : 20);
        Recorder game =
                new Recorder(Games.info(number, NAME), new GameStart(GameDriver.setup(mode, options), number, late));
        Step.parseAll("500ms left drop 500ms right right drop 500ms drop 500ms").forEach(step -> step.playIn(game));
        game.end();
        return game.finalReplay();
    }
}
