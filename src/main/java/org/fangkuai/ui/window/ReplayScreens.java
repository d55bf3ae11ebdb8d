package org.fangkuai.ui.window;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.imports.MatchController;
import org.fangkuai.ui.imports.MatchSummary;
import org.fangkuai.ui.imports.MatchViewModel;
import org.fangkuai.ui.modes.ModeViewModel;
import org.fangkuai.ui.records.InsightsViewModel;
import org.fangkuai.ui.records.RecordsController;
import org.fangkuai.ui.records.RecordsViewModel;
import org.fangkuai.ui.review.ReviewController;
import org.fangkuai.ui.review.ReviewViewModel;
import org.fangkuai.ui.review.ReviewedGame;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.viewer.ViewerController;
import org.fangkuai.ui.viewer.ViewerViewModel;
import org.jspecify.annotations.Nullable;

/** Makes Records, a match's rounds, the viewer and the review, each with the first thing that it is to show. */
final class ReplayScreens {
    private final Services services;
    private final BoardViews boards;
    private final Navigator navigator;
    private final ModeViewModel modes;
    private final ObservableValue<ModeSpec> spec;
    private @Nullable LoadedScreen<RecordsController> records;
    private @Nullable LoadedScreen<MatchController> match;
    private @Nullable LoadedScreen<ViewerController> viewer;
    private @Nullable LoadedScreen<ReviewController> review;

    ReplayScreens(
            Services services,
            BoardViews boards,
            Navigator navigator,
            ModeViewModel modes,
            ObservableValue<ModeSpec> spec) {
        this.services = services;
        this.boards = boards;
        this.navigator = navigator;
        this.modes = modes;
        this.spec = spec;
    }

    ScreenView records() {
        if (records == null) {
            RecordsController controller = new RecordsController(
                    new RecordsViewModel(services.repository(), services.notices()),
                    new InsightsViewModel(services.repository(), services.reviews()),
                    services.texts(),
                    navigator,
                    services.platform().files());
            records = new LoadedScreen<>(controller, controller.load(modes.setup(), spec));
        }
        return records.view();
    }

    LoadedScreen<MatchController> match(MatchSummary first) {
        if (match == null) {
            MatchViewModel model = new MatchViewModel(first, services.settings(), services.tasks(), services.notices());
            MatchController controller = new MatchController(model, services.texts(), boards.appearance(), navigator);
            match = new LoadedScreen<>(controller, controller.load(spec));
        }
        return match;
    }

    LoadedScreen<ViewerController> viewer(SeekIndex first) {
        if (viewer == null) {
            ViewerViewModel model = new ViewerViewModel(
                    first, services.loops(), services.tasks(), services.repository(), services.notices());
            ViewerController controller = new ViewerController(model, boards, navigator, services.clipboard());
            viewer = new LoadedScreen<>(controller, controller.load());
        }
        return viewer;
    }

    LoadedScreen<ReviewController> review(ReviewedGame first) {
        if (review == null) {
            ReviewViewModel model = new ReviewViewModel(
                    first, services.settings(), services.tasks(), services.repository(), services.notices());
            ReviewController controller = new ReviewController(model, boards, navigator, services.clipboard());
            review = new LoadedScreen<>(controller, controller.load());
        }
        return review;
    }

    /** Whether a screen is Records or a match's rounds. */
    boolean isList(ScreenView shown) {
        return controllerOf(shown, records).isPresent()
                || controllerOf(shown, match).isPresent();
    }

    /** Returns the action that reviews a screen's game, if it is a screen that has one. */
    Optional<Runnable> reviewAction(ScreenView shown) {
        return controllerOf(shown, viewer)
                .<Runnable>map(controller -> controller::review)
                .or(() -> controllerOf(shown, records).map(controller -> controller::review))
                .or(() -> controllerOf(shown, match).map(controller -> controller::review));
    }

    /** Returns the action that opens a screen's position on the analysis board, if it is a screen that has one. */
    Optional<Runnable> analyseAction(ScreenView shown) {
        return controllerOf(shown, viewer)
                .<Runnable>map(controller -> controller::analyse)
                .or(() -> controllerOf(shown, review).map(controller -> controller::analyse));
    }

    private static <C> Optional<C> controllerOf(ScreenView shown, @Nullable LoadedScreen<C> screen) {
        return Optional.ofNullable(screen)
                .filter(loaded -> loaded.view().equals(shown))
                .map(LoadedScreen::controller);
    }
}
