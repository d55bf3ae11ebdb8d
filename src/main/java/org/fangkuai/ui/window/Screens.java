package org.fangkuai.ui.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.DemoSession;
import org.fangkuai.session.Status;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Popups;
import org.fangkuai.ui.demo.DemoController;
import org.fangkuai.ui.demo.DemoViewModel;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.imports.ImportViewModel;
import org.fangkuai.ui.imports.MatchController;
import org.fangkuai.ui.imports.MatchSummary;
import org.fangkuai.ui.imports.MatchViewModel;
import org.fangkuai.ui.imports.OpenedFile;
import org.fangkuai.ui.imports.ReplaySource;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.practice.PracticeController;
import org.fangkuai.ui.practice.PracticeViewModel;
import org.fangkuai.ui.records.InsightsViewModel;
import org.fangkuai.ui.records.RecordsController;
import org.fangkuai.ui.records.RecordsViewModel;
import org.fangkuai.ui.review.ReviewController;
import org.fangkuai.ui.review.ReviewViewModel;
import org.fangkuai.ui.review.ReviewedGame;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.viewer.ViewerController;
import org.fangkuai.ui.viewer.ViewerViewModel;
import org.jspecify.annotations.Nullable;

/** The screens under the menu bar, of which one is in view. Every screen except the game is loaded on first use. */
final class Screens implements Navigator, ImportViewModel.Display {
    private final Stage stage;
    private final Services services;
    private final GameViewModel game;
    private final ModeViewModel modes;
    private final ReplayDialogs dialogs;
    private final ObjectProperty<Optional<ScreenView>> overGame = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Appearance> appearance;
    private @Nullable Loaded<RecordsController> records;
    private @Nullable Loaded<ViewerController> viewer;
    private @Nullable Loaded<DemoController> demo;
    private @Nullable Loaded<ReviewController> review;
    private @Nullable Loaded<PracticeController> practice;
    private @Nullable Loaded<MatchController> match;
    private @Nullable ImportViewModel imports;

    /** The screens that Back returns to, the latest first. When the stack is empty, Back returns to the game. */
    private final Deque<ScreenView> backStack = new ArrayDeque<>();

    private record Loaded<C>(C controller, ScreenView view) {}

    Screens(Stage stage, Services services, GameViewModel game, ModeViewModel modes) {
        this.stage = stage;
        this.services = services;
        this.game = game;
        this.modes = modes;
        dialogs = new ReplayDialogs(stage, services);
        appearance = AppearanceChoice.of(
                services,
                overGame.flatMap(
                        shown -> shown.map(ScreenView::spec).orElse(game.state().specProperty())));
    }

    /** The screen that is in view in place of the game, if any. */
    ObservableValue<Optional<ScreenView>> overGame() {
        return overGame;
    }

    ObservableValue<Boolean> showsGame() {
        return overGame.map(Optional::isEmpty);
    }

    /** Whether the screen in view is Records, a match's rounds, or a game that is not running. */
    ObservableValue<Boolean> showsNothingMoving() {
        return overGame.flatMap(shown -> shown.isEmpty()
                ? game.state().statusProperty().map(status -> !status.isRunning())
                : new SimpleBooleanProperty(isInView(records) || isInView(match)));
    }

    /** The appearance of the screen that is in view. */
    ObservableValue<Appearance> appearance() {
        return appearance;
    }

    BoardViews boards() {
        return new BoardViews(services.texts(), services.settings(), appearance);
    }

    void showRecords() {
        if (records == null) {
            RecordsController controller = new RecordsController(
                    new RecordsViewModel(services.repository(), services.notices()),
                    new InsightsViewModel(services.repository(), services.reviews()),
                    services.texts(),
                    this,
                    services.platform().files());
            records = new Loaded<>(
                    controller, controller.load(modes.setup(), game.state().specProperty()));
        }
        showOverGame(records.view);
    }

    void showDemo() {
        if (demo == null) {
            DemoSession session = new DemoSession(
                    services.bots(), services.platform().seeds(), modes.setup().getValue());
            DemoController controller = new DemoController(
                    new DemoViewModel(session, services.loops(), services.settings()), boards(), this);
            demo = new Loaded<>(controller, controller.load());
        }
        showOverGame(demo.view);
        demo.controller.start(modes.setup().getValue());
    }

    /** Whether the screen in view has games that can be reviewed. */
    ObservableValue<Boolean> offersReview() {
        return overGame.flatMap(shown -> shown.isEmpty()
                ? game.state().statusProperty().map(status -> status == Status.OVER)
                : new SimpleBooleanProperty(isInView(viewer) || isInView(records) || isInView(match)));
    }

    void reviewWhatIsShown() {
        if (viewer != null && isInView(viewer)) {
            viewer.controller.review();
        } else if (records != null && isInView(records)) {
            records.controller.review();
        } else if (match != null && isInView(match)) {
            match.controller.review();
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
        services.tasks()
                .run(
                        () -> ReviewedGame.of(replay),
                        reviewed -> {
                            if (review == null) {
                                ReviewViewModel model = new ReviewViewModel(
                                        reviewed,
                                        services.settings(),
                                        services.tasks(),
                                        services.repository(),
                                        services.notices());
                                ReviewController controller =
                                        new ReviewController(model, boards(), this, services.clipboard());
                                review = new Loaded<>(controller, controller.load());
                            }
                            review.controller.open(reviewed);
                            show(review.view);
                        },
                        services.notices()::post);
    }

    void chooseReplay() {
        game.interrupt();
        open(dialogs.open().stream().map(ReplaySource::of).toList());
    }

    void open(List<ReplaySource> sources) {
        game.interrupt();
        if (imports == null) {
            imports = new ImportViewModel(
                    services.tasks(), services.repository(), services.settings(), services.notices(), this);
        }
        imports.open(sources);
    }

    @Override
    public void showMatch(ImportedFile file, long selected) {
        services.tasks()
                .run(
                        () -> MatchSummary.of(file.games()),
                        summary -> {
                            showMatches(summary, List.of());
                            match(summary).controller.selectGame(selected);
                        },
                        services.notices()::post);
    }

    @Override
    public void showMatches(MatchSummary first, List<OpenedFile> files) {
        show(match(first).view);
        match(first).controller.open(first, files);
    }

    @Override
    public void playOn(GameStart start, EditablePosition position) {
        practice().controller.playOn(start, position);
        show(practice().view);
    }

    @Override
    public void watch(GameRecord replay) {
        watch(replay, OptionalInt.empty());
    }

    @Override
    public void watchRound(GameRecord round, int number) {
        watch(round, OptionalInt.of(number));
    }

    @Override
    public void back() {
        overGame.set(Optional.ofNullable(backStack.poll()));
    }

    @Override
    public void saveAs(Replay replay) {
        dialogs.saveAs(replay);
    }

    @Override
    public void saveAs(ImportedFile file) {
        dialogs.saveAs(file);
    }

    @Override
    public void takeOver(Replay replay, long time) {
        Replay beginning = replay.forkAt(time, services.repository().newInfo());
        Runnable proceed = () -> services.tasks()
                .run(
                        () -> Recorder.resume(beginning),
                        recorder -> {
                            game.load(recorder, Message.of("state.takenOver"));
                            backStack.clear();
                            back();
                        },
                        services.notices()::post);
        if (game.state().status().isInProgress()) {
            Popups.confirm(stage, services.texts(), Message.of("viewer.confirmTakeOver"), "viewer.takeOver", proceed);
        } else {
            proceed.run();
        }
    }

    private void watch(GameRecord replay, OptionalInt round) {
        services.tasks().run(() -> new SeekIndex(replay), index -> show(index, round), services.notices()::post);
    }

    private void show(SeekIndex index, OptionalInt round) {

        if (viewer == null) {
            ViewerController controller = new ViewerController(
                    new ViewerViewModel(index, services.loops(), services.tasks(), services.notices()),
                    boards(),
                    this,
                    services.clipboard());
            viewer = new Loaded<>(controller, controller.load());
        }
        show(viewer.view);
        viewer.controller.open(index, round);
        index.firstMismatch()
                .ifPresent(time -> notify("notice.differs", Message.of("replay.differs", (double) time / Time.SECOND)));
    }

    private void show(ScreenView screen) {
        game.interrupt();
        if (!overGame.get().equals(Optional.of(screen))) {
            overGame.get().ifPresent(backStack::push);
            backStack.remove(screen);
            overGame.set(Optional.of(screen));
        }
    }

    private boolean isInView(@Nullable Loaded<?> screen) {
        return screen != null && overGame.get().equals(Optional.of(screen.view));
    }

    private void showOverGame(ScreenView screen) {
        show(screen);
        backStack.clear();
    }

    private Loaded<PracticeController> practice() {
        if (practice == null) {
            PracticeViewModel model = new PracticeViewModel(
                    services.loops(),
                    services.settings(),
                    services.tasks(),
                    services.repository(),
                    services.notices(),
                    services.platform().seeds());
            PracticeController controller =
                    new PracticeController(model, boards(), this, services.clipboard(), services.pads());
            practice = new Loaded<>(controller, controller.load());
        }
        return practice;
    }

    private Loaded<MatchController> match(MatchSummary first) {
        if (match == null) {
            MatchViewModel model = new MatchViewModel(first, services.settings(), services.tasks(), services.notices());
            MatchController controller = new MatchController(model, services.texts(), this);
            match = new Loaded<>(controller, controller.load(game.state().specProperty()));
        }
        return match;
    }

    private void notify(String key, Object... arguments) {
        services.notices().post(Message.of(key, arguments));
    }
}
