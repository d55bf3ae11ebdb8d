package org.fangkuai.ui.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.session.RecordedRound;
import org.fangkuai.session.Status;
import org.fangkuai.text.Message;
import org.fangkuai.ui.analysis.AnalysisViewModel;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.command.Commands;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.imports.ImportViewModel;
import org.fangkuai.ui.imports.MatchController;
import org.fangkuai.ui.imports.MatchSummary;
import org.fangkuai.ui.imports.OpenedFile;
import org.fangkuai.ui.imports.ReplaySource;
import org.fangkuai.ui.learn.LearnController;
import org.fangkuai.ui.learn.puzzles.PuzzleSource;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.race.RaceViewModel;
import org.fangkuai.ui.review.ReviewController;
import org.fangkuai.ui.review.ReviewedGame;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.viewer.ViewerController;
import org.fangkuai.util.Lazy;

/** The screens under the menu bar, of which one is in view. Every screen except the game is loaded on first use. */
final class Screens implements Navigator, ImportViewModel.Display {
    private final Services services;
    private final GameViewModel game;
    private final ReplayDialogs dialogs;
    private final ScreenStacks stacks = new ScreenStacks();
    private final ObservableValue<Optional<ScreenView>> overGame = stacks.overGame();
    private final Lazy<StudyScreens> study;
    private final ObservableValue<Appearance> appearance;
    private final ReplayScreens replays;
    private final ModeScreens modeScreens;
    private final GameStarter starter;
    private final OnlineScreen online;
    private final Lazy<ImportViewModel> imports;

    Screens(
            Stage stage,
            Services services,
            GameViewModel game,
            ModeViewModel modes,
            RaceViewModel race,
            Commands commands) {
        this.services = services;
        this.game = game;
        modeScreens = new ModeScreens(stage, services, game, modes, stacks::play);
        starter = new GameStarter(stage, services, game, modes, race, modeScreens);
        online = new OnlineScreen(stage, services, game.state().specProperty(), commands, this);
        dialogs = new ReplayDialogs(stage, services);
        study = new Lazy<>(() -> new StudyScreens(services, boards(), this, modes));
        appearance = AppearanceChoice.of(
                services,
                overGame.flatMap(
                        shown -> shown.map(ScreenView::spec).orElse(game.state().specProperty())));
        replays =
                new ReplayScreens(services, boards(), this, modes, game.state().specProperty());
        imports = new Lazy<>(() -> new ImportViewModel(
                services.tasks(), services.repository(), services.settings(), services.notices(), this));
    }

    /** The screen that is in view in place of the game, if any. */
    ObservableValue<Optional<ScreenView>> overGame() {
        return overGame;
    }

    ObservableValue<Boolean> showsGame() {
        return overGame.map(Optional::isEmpty);
    }

    /** Whether the screen in view is Records, a match's rounds, or a game that is not running, and no room's round runs. */
    ObservableValue<Boolean> showsNothingMoving() {
        return overGame.flatMap(shown -> shown.isEmpty()
                        ? game.state().statusProperty().map(status -> !status.isRunning())
                        : new SimpleBooleanProperty(replays.isList(shown.get())))
                .flatMap(still -> online.moving().map(moving -> still && !moving));
    }

    /** Whether the keys go to a game that is running, in Play or in a room. */
    boolean isPlaying() {
        return game.state().status().isRunning() || (showsOnline() && online.isPlaying());
    }

    boolean showsOnline() {
        return overGame.getValue().filter(online::isShownAs).isPresent();
    }

    /** Pauses the game in Play, and lets go of the keys in a room. */
    void interrupt() {
        game.interrupt();
        online.interrupt();
    }

    OnlineScreen online() {
        return online;
    }

    void visitOnline() {
        game.interrupt();
        stacks.visit(Place.ONLINE, online.view());
    }

    /** The appearance of the screen that is in view. */
    ObservableValue<Appearance> appearance() {
        return appearance;
    }

    ModeScreens modes() {
        return modeScreens;
    }

    BoardViews boards() {
        return new BoardViews(services.texts(), services.settings(), appearance);
    }

    ObservableValue<Place> place() {
        return stacks.place();
    }

    void choose(Place place) {
        game.interrupt();
        stacks.choose(
                place,
                switch (place) {
                    case PLAY -> Optional.empty();
                    case LEARN -> Optional.of(study.get().learnView.get());
                    case ANALYSE -> Optional.of(study.get().analysis.get().view());
                    case ONLINE -> Optional.of(online.view());
                    case RECORDS -> Optional.of(replays.records());
                });
    }

    void showDemo() {
        game.interrupt();
        modeScreens.showDemo(boards(), this);
    }

    /** Whether the screen in view has games that can be reviewed. */
    ObservableValue<Boolean> offersReview() {
        return overGame.flatMap(shown -> {
            if (shown.isEmpty()) {
                return game.state().statusProperty().map(status -> status == Status.OVER);
            }
            return online.isShownAs(shown.get())
                    ? online.replay().map(Optional::isPresent)
                    : new SimpleBooleanProperty(
                            replays.reviewAction(shown.get()).isPresent());
        });
    }

    void reviewWhatIsShown() {
        overGame.getValue()
                .flatMap(replays::reviewAction)
                .ifPresentOrElse(
                        Runnable::run,
                        () -> (showsOnline() ? online.replay().getValue() : game.lastReplay()).ifPresent(this::review));
    }

    /** Opens the position that is in view on the analysis board. Without one, it shows that board as it was left. */
    void analyseWhatIsShown() {
        Optional<Runnable> fromReplay = overGame.getValue().flatMap(replays::analyseAction);
        if (fromReplay.isPresent()) {
            fromReplay.get().run();
        } else if (stacks.place().getValue() == Place.LEARN) {
            learn().taskToAnalyse().ifPresentOrElse(this::analyse, () -> choose(Place.ANALYSE));
        } else {
            choose(Place.ANALYSE);
        }
    }

    void showToday() {
        visitLearn(LearnController::showToday);
    }

    void showMistakes() {
        visitLearn(LearnController::showMistakes);
    }

    @Override
    public void retry(Mistake mistake) {
        visitLearn(learn -> learn.retry(mistake));
    }

    @Override
    public void drill(List<Page> pages) {
        visitLearn(learn -> learn.drill(pages));
    }

    @Override
    public void learn(Lesson lesson) {
        visitLearn(learn -> learn.showLesson(lesson));
    }

    @Override
    public void solve(PuzzleTheme theme) {
        visitLearn(learn -> learn.showPuzzles(new PuzzleSource.OfTheme(theme)));
    }

    @Override
    public void play(DailyChallenge challenge) {
        starter.play(challenge);
    }

    @Override
    public void review(GameRecord replay) {
        services.tasks().run(() -> ReviewedGame.of(replay), this::show, services.notices()::post);
    }

    void chooseReplay() {
        game.interrupt();
        open(dialogs.open().stream().map(ReplaySource::of).toList());
    }

    void open(List<ReplaySource> sources) {
        game.interrupt();
        imports.get().open(sources);
    }

    @Override
    public void showMatch(ReplayFile match, long selected) {
        services.tasks()
                .run(
                        () -> MatchSummary.of(match),
                        summary -> {
                            showMatches(summary, List.of());
                            replays.match(summary).controller().selectGame(selected);
                        },
                        services.notices()::post);
    }

    @Override
    public void showMatches(MatchSummary first, List<OpenedFile> files) {
        LoadedScreen<MatchController> match = replays.match(first);
        show(match.view());
        match.controller().open(first, files);
    }

    @Override
    public void analyse(GameStart start, EditablePosition position) {
        visitAnalysis(board -> board.open(start, position));
    }

    @Override
    public void analyse(Task task) {
        visitAnalysis(board -> board.open(task));
    }

    @Override
    public void watch(GameRecord replay) {
        watchRound(replay, List.of());
    }

    @Override
    public void watchRound(GameRecord round, List<RecordedRound> match) {
        services.tasks().run(() -> new SeekIndex(round), index -> show(index, match), services.notices()::post);
    }

    @Override
    public void back() {
        stacks.back();
    }

    @Override
    public void saveAs(Replay replay) {
        saveAs(List.of(replay));
    }

    @Override
    public void saveAs(List<Replay> rounds) {
        dialogs.saveAs(rounds);
    }

    @Override
    public void saveAs(ImportedFile file) {
        dialogs.saveAs(file);
    }

    @Override
    public void takeOver(Replay replay, long time) {
        starter.takeOver(replay, time);
    }

    @Override
    public void race(GameRecord replay) {
        starter.race(replay);
    }

    private void show(SeekIndex index, List<RecordedRound> match) {
        LoadedScreen<ViewerController> viewer = replays.viewer(index);
        show(viewer.view());
        viewer.controller().open(index, match);
        index.firstMismatch()
                .ifPresent(time -> notify("notice.differs", Message.of("replay.differs", (double) time / Time.SECOND)));
    }

    private void show(ReviewedGame reviewed) {
        LoadedScreen<ReviewController> review = replays.review(reviewed);
        review.controller().open(reviewed);
        show(review.view());
    }

    private void show(ScreenView screen) {
        game.interrupt();
        stacks.push(screen);
    }

    private LearnController learn() {
        return study.get().learn.get();
    }

    private void visitLearn(Consumer<LearnController> open) {
        game.interrupt();
        ScreenView view = study.get().learnView.get();
        open.accept(learn());
        stacks.visit(Place.LEARN, view);
    }

    private void visitAnalysis(Consumer<AnalysisViewModel> open) {
        game.interrupt();
        StudyScreens.Analysis analysis = study.get().analysis.get();
        open.accept(analysis.model());
        stacks.visit(Place.ANALYSE, analysis.view());
    }

    private void notify(String key, Object... arguments) {
        services.notices().post(Message.of(key, arguments));
    }
}
