package org.fangkuai.ui.window;

import org.fangkuai.ui.analysis.AnalysisController;
import org.fangkuai.ui.analysis.AnalysisViewModel;
import org.fangkuai.ui.analysis.SavedViewModel;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.learn.LearnController;
import org.fangkuai.ui.learn.LearnPages;
import org.fangkuai.ui.learn.TodayViewModel;
import org.fangkuai.ui.learn.drills.DrillsController;
import org.fangkuai.ui.learn.drills.FinesseViewModel;
import org.fangkuai.ui.learn.drills.MistakesViewModel;
import org.fangkuai.ui.learn.lessons.LessonViewModel;
import org.fangkuai.ui.learn.lessons.LessonsController;
import org.fangkuai.ui.learn.openers.OpenerDrillViewModel;
import org.fangkuai.ui.learn.openers.OpenersController;
import org.fangkuai.ui.learn.openers.OpenersViewModel;
import org.fangkuai.ui.learn.puzzles.PuzzleViewModel;
import org.fangkuai.ui.learn.puzzles.PuzzlesController;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.util.Lazy;

/** Makes the Learn screen, each of its pages and the analysis board, when they are first needed. */
final class StudyScreens {
    record Analysis(AnalysisViewModel model, ScreenView view) {}

    private final Services services;
    private final ExerciseViews views;
    private final Navigator navigator;
    private final ModeViewModel modes;
    final Lazy<LearnController> learn = new Lazy<>(this::makeLearn);
    final Lazy<ScreenView> learnView = new Lazy<>(() -> learn.get().load());
    final Lazy<Analysis> analysis = new Lazy<>(this::makeAnalysis);

    StudyScreens(Services services, BoardViews boards, Navigator navigator, ModeViewModel modes) {
        this.services = services;
        this.navigator = navigator;
        this.modes = modes;
        views = new ExerciseViews(boards, services.pads());
    }

    private LearnController makeLearn() {
        return new LearnController(
                new TodayViewModel(services.progress(), services.repository(), services.tasks(), services.notices()),
                new LearnPages(
                        new Lazy<>(this::makeLessons),
                        new Lazy<>(this::makePuzzles),
                        new Lazy<>(this::makeOpeners),
                        new Lazy<>(this::makeDrills)),
                views.boards(),
                navigator);
    }

    private LessonsController makeLessons() {
        LessonViewModel lesson = new LessonViewModel(
                services.loops(), services.settings(), services.tasks(), services.progress(), modes.setup()::getValue);
        return new LessonsController(lesson, services.progress(), views, navigator);
    }

    private PuzzlesController makePuzzles() {
        PuzzleViewModel puzzle = new PuzzleViewModel(
                services.loops(),
                services.settings(),
                services.tasks(),
                services.progress(),
                services.repository(),
                services.notices(),
                services.platform().seeds());
        return new PuzzlesController(puzzle, services.progress(), views, navigator);
    }

    private OpenersController makeOpeners() {
        return new OpenersController(
                new OpenersViewModel(services.tasks(), services.notices()),
                makeOpenerDrill(),
                services.progress(),
                views);
    }

    private DrillsController makeDrills() {
        return new DrillsController(
                new MistakesViewModel(
                        services.loops(),
                        services.settings(),
                        services.tasks(),
                        services.repository(),
                        services.notices()),
                new FinesseViewModel(
                        services.loops(),
                        services.settings(),
                        services.platform().seeds()),
                makeOpenerDrill(),
                views,
                services.clipboard());
    }

    private OpenerDrillViewModel makeOpenerDrill() {
        return new OpenerDrillViewModel(
                services.loops(),
                services.settings(),
                services.tasks(),
                services.progress(),
                services.platform().seeds());
    }

    private Analysis makeAnalysis() {
        AnalysisViewModel model = new AnalysisViewModel(
                services.loops(),
                services.settings(),
                services.tasks(),
                services.notices(),
                services.platform().seeds());
        SavedViewModel saved = new SavedViewModel(model, services.positions(), services.tasks(), services.notices());
        return new Analysis(model, new AnalysisController(model, saved, views, navigator, services.clipboard()).load());
    }
}
