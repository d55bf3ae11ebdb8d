package org.fangkuai.ui.window;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.learn.Mistake;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.demo.DemoController;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.FilePicker;
import org.fangkuai.ui.kit.Navigator;
import org.fangkuai.ui.kit.ScreenView;
import org.fangkuai.ui.modes.ModeChoice;
import org.fangkuai.ui.practice.PracticeController;
import org.fangkuai.ui.records.RecordsController;
import org.fangkuai.ui.review.ReviewController;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.viewer.ViewerController;
import org.jspecify.annotations.Nullable;

/** The screens under the menu bar, of which one is in view. Each but the game is loaded when it is first asked for. */
final class Screens implements Navigator {
    private final Stage stage;
    private final Context context;
    private final GameViewModel game;
    private final ModeChoice choice;
    private final ObjectProperty<Optional<ScreenView>> over = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Appearance> appearance;
    private @Nullable Loaded<RecordsController> records;
    private @Nullable Loaded<ViewerController> viewer;
    private @Nullable Runnable demo;
    private @Nullable Loaded<ReviewController> review;
    private @Nullable Loaded<PracticeController> practice;

    /** The screens to which Back leads, the latest first. Under them all lies the game. */
    private final Deque<ScreenView> trail = new ArrayDeque<>();

    private record Loaded<C>(C controller, ScreenView view) {}

    Screens(Stage stage, Context context, GameViewModel game, ModeChoice choice) {
        this.stage = stage;
        this.context = context;
        this.game = game;
        this.choice = choice;
        appearance = AppearanceChoice.of(
                context,
                over.flatMap(
                        shown -> shown.map(ScreenView::spec).orElse(game.state().specProperty())));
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
            RecordsController controller = new RecordsController(context, this);
            records = new Loaded<>(
                    controller, controller.load(choice.setup(), game.state().specProperty()));
        }
        showOverGame(records.view);
    }

    void showDemo() {
        if (demo == null) {
            DemoController controller = new DemoController(context, this, choice.setup());
            ScreenView view = controller.load(appearance);
            demo = () -> {
                showOverGame(view);
                controller.begin();
            };
        }
        demo.run();
    }

    /** Whether the screen in view has games that can be reviewed. */
    ObservableValue<Boolean> offersReview() {
        return over.flatMap(shown -> shown.isEmpty()
                ? game.state().statusProperty().map(status -> status == Status.OVER)
                : new SimpleBooleanProperty(isInView(viewer) || isInView(records)));
    }

    void reviewWhatIsShown() {
        if (viewer != null && isInView(viewer)) {
            viewer.controller.review();
        } else if (records != null && isInView(records)) {
            records.controller.review();
        } else {
            game.lastReplay().ifPresent(this::review);
        }
    }

    void showPractice() {
        if (!isInView(practice)) {
            showOverGame(practice().view);
        }
    }

    void showMistakes() {
        practice().controller.showMistakes();
        showOverGame(practice().view);
    }

    @Override
    public void retry(Mistake mistake) {
        practice().controller.retry(mistake);
        show(practice().view);
    }

    @Override
    public void review(GameRecord replay) {
        context.tasks()
                .run(
                        () -> replay.moves(),
                        playedMoves -> {
                            if (review == null) {
                                ReviewController controller = new ReviewController(context, this, appearance, replay);
                                review = new Loaded<>(controller, controller.load());
                            }
                            review.controller.open(replay, playedMoves);
                            show(review.view);
                        },
                        context.notices()::post);
    }

    void chooseReplay() {
        game.interrupt();
        context.host().files().open(stage, replayRequest("action.openReplay")).ifPresent(this::open);
    }

    void open(Path file) {
        game.interrupt();
        context.tasks()
                .run(
                        () -> new SeekIndex(ReplayFiles.read(file)),
                        this::show,
                        reason -> notify("replay.unopened", file.toString(), reason));
    }

    @Override
    public void watch(GameRecord replay) {
        context.tasks().run(() -> new SeekIndex(replay), this::show, context.notices()::post);
    }

    @Override
    public void back() {
        over.set(Optional.ofNullable(trail.poll()));
    }

    @Override
    public void saveAs(Replay replay) {
        context.host()
                .files()
                .save(stage, replayRequest("replay.saveAs"), ReplayFiles.nameOf(replay))
                .ifPresent(file -> context.tasks()
                        .run(
                                () -> ReplayFiles.write(file, replay),
                                saved -> notify("notice.saved", saved.toString()),
                                reason -> notify("notice.unsaved", reason)));
    }

    @Override
    public void takeOver(Replay replay, long time) {
        Replay beginning = replay.takenOver(time, context.repository().sign());
        Runnable proceed = () -> context.tasks()
                .run(
                        () -> Recorder.continuing(beginning),
                        recorder -> {
                            game.load(recorder, Message.of("state.takenOver"));
                            trail.clear();
                            back();
                        },
                        context.notices()::post);
        if (game.state().status().isInProgress()) {
            Popups.confirm(stage, context.texts(), Message.of("viewer.confirmTakeOver"), "viewer.takeOver", proceed);
        } else {
            proceed.run();
        }
    }

    private void show(SeekIndex timeline) {

        if (viewer == null) {
            ViewerController controller = new ViewerController(context, this, timeline);
            viewer = new Loaded<>(controller, controller.load(appearance));
        }
        show(viewer.view);
        viewer.controller.open(timeline);
        timeline.firstMismatch()
                .ifPresent(time -> notify("notice.differs", Message.of("replay.differs", (double) time / Time.SECOND)));
    }

    private void show(ScreenView screen) {
        game.interrupt();
        if (!over.get().equals(Optional.of(screen))) {
            over.get().ifPresent(trail::push);
            trail.remove(screen);
            over.set(Optional.of(screen));
        }
    }

    private boolean isInView(@Nullable Loaded<?> screen) {
        return screen != null && over.get().equals(Optional.of(screen.view));
    }

    private void showOverGame(ScreenView screen) {
        show(screen);
        trail.clear();
    }

    private Loaded<PracticeController> practice() {
        if (practice == null) {
            PracticeController controller = new PracticeController(context, this);
            practice = new Loaded<>(controller, controller.load(appearance));
        }
        return practice;
    }

    private FilePicker.Request replayRequest(String titleKey) {
        return context.fileRequest(titleKey, "file.replays", List.of(ReplayFormat.EXTENSION));
    }

    private void notify(String key, Object... arguments) {
        context.notices().post(Message.of(key, arguments));
    }
}
