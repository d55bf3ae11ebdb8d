package org.fangkuai.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayFormat;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Time;
import org.fangkuai.storage.ReplayFiles;
import org.fangkuai.text.Message;
import org.fangkuai.ui.demo.DemoController;
import org.fangkuai.ui.game.GameModel;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.FilePicker;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.Popups;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.modes.ModeChoice;
import org.fangkuai.ui.records.RecordsController;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.viewer.ViewerController;
import org.jspecify.annotations.Nullable;

/** The screens under the menu bar, of which one is in view. Each but the game is loaded when it is first asked for. */
final class Screens implements Navigator {
    private final Stage stage;
    private final Context context;
    private final GameModel game;
    private final ModeChoice choice;
    private final ObjectProperty<Optional<ScreenView>> over = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Appearance> appearance;
    private @Nullable ScreenView records;
    private @Nullable Viewer viewer;
    private @Nullable Runnable demo;
    private Optional<ScreenView> underViewer = Optional.empty();

    private record Viewer(ViewerController controller, ScreenView view) {}

    Screens(Stage stage, Context context, GameModel game, ModeChoice choice) {
        this.stage = stage;
        this.context = context;
        this.game = game;
        this.choice = choice;
        appearance = AppearanceChoice.of(
                context,
                over.flatMap(
                        shown -> shown.map(ScreenView::plan).orElse(game.state().planProperty())));
    }

    /** The screen that is in view in place of the game, if any. */
    ObservableValue<Optional<ScreenView>> overGame() {
        return over;
    }

    ObservableValue<Boolean> showsGame() {
        return over.map(Optional::isEmpty);
    }

    /** That of the screen in view. */
    ObservableValue<Appearance> appearance() {
        return appearance;
    }

    void showRecords() {
        if (records == null) {
            records = new RecordsController(context, this)
                    .load(choice.setup(), game.state().planProperty());
        }
        show(records);
    }

    void showDemo() {
        if (demo == null) {
            DemoController controller = new DemoController(context, this, choice.setup());
            ScreenView view = controller.load(appearance);
            demo = () -> {
                show(view);
                controller.begin();
            };
        }
        demo.run();
    }

    void chooseReplay() {
        game.interrupt();
        context.host().files().open(stage, replayRequest("action.openReplay")).ifPresent(this::open);
    }

    void open(Path file) {
        game.interrupt();
        context.chores()
                .run(
                        () -> new Timeline(ReplayFiles.read(file)),
                        this::show,
                        reason -> notify("replay.unopened", file.toString(), reason));
    }

    @Override
    public void watch(Replay replay) {
        context.chores().run(() -> new Timeline(replay), this::show, context.notices()::post);
    }

    @Override
    public void back() {
        over.set(isWatching() ? underViewer : Optional.empty());
    }

    @Override
    public void saveAs(Replay replay) {
        context.host()
                .files()
                .save(stage, replayRequest("replay.saveAs"), ReplayFiles.nameOf(replay))
                .ifPresent(file -> context.chores()
                        .run(
                                () -> ReplayFiles.write(file, replay),
                                saved -> notify("notice.saved", saved.toString()),
                                reason -> notify("notice.unsaved", reason)));
    }

    @Override
    public void takeOver(Replay replay, long time) {
        Replay beginning = replay.takenOver(time, context.library().sign());
        Runnable proceed = () -> context.chores()
                .run(
                        () -> Recorder.continuing(beginning),
                        recorder -> {
                            game.load(recorder, Message.of("state.takenOver"));
                            over.set(Optional.empty());
                        },
                        context.notices()::post);
        if (game.state().status().isInProgress()) {
            Popups.confirm(stage, context.texts(), Message.of("viewer.confirmTakeOver"), "viewer.takeOver", proceed);
        } else {
            proceed.run();
        }
    }

    private void show(Timeline timeline) {
        if (!isWatching()) {
            underViewer = over.get();
        }
        if (viewer == null) {
            ViewerController controller = new ViewerController(context, this, timeline);
            viewer = new Viewer(controller, controller.load(appearance));
        }
        show(viewer.view);
        viewer.controller.open(timeline);
        timeline.firstMismatch()
                .ifPresent(time -> notify("notice.differs", Message.of("replay.differs", (double) time / Time.SECOND)));
    }

    private void show(ScreenView screen) {
        game.interrupt();
        if (!over.get().equals(Optional.of(screen))) {
            over.set(Optional.of(screen));
        }
    }

    private boolean isWatching() {
        return viewer != null && over.get().equals(Optional.of(viewer.view));
    }

    private FilePicker.Request replayRequest(String titleKey) {
        return context.fileRequest(titleKey, "file.replays", List.of(ReplayFormat.EXTENSION));
    }

    private void notify(String key, Object... arguments) {
        context.notices().post(Message.of(key, arguments));
    }
}
