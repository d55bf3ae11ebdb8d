package org.fangkuai.ui.learn;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.opener.Opener;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.learn.puzzles.PuzzleSource;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.ScreenView;
import org.fangkuai.ui.view.Views;
import org.fangkuai.util.Lazy;

/** The Learn screen: a toolbar of pages above the page that is chosen. */
public final class LearnController extends Controller {
    enum PageId {
        TODAY,
        LESSONS,
        PUZZLES,
        OPENERS,
        DRILLS
    }

    /** An exercise that was opened from elsewhere, and how to go back there. */
    private record Link(PageView opened, Runnable back) {}

    private final LearnPages pages;
    private final Navigator navigator;
    private final Lazy<TodayController> today;
    private final ObjectProperty<PageId> page = new SimpleObjectProperty<>(PageId.TODAY);
    private final BooleanProperty inView = new SimpleBooleanProperty();
    private Optional<PageView> entered = Optional.empty();
    private Optional<Link> link = Optional.empty();

    @FXML
    private Parent screen;

    @FXML
    private ToolBar toolbar;

    @FXML
    private SegmentedButton sheets;

    @FXML
    private StackPane content;

    public LearnController(TodayViewModel todayModel, LearnPages pages, BoardViews boards, Navigator navigator) {
        super(boards.texts());
        this.pages = pages;
        this.navigator = navigator;
        today = new Lazy<>(() -> new TodayController(todayModel, boards, this, navigator));
    }

    public ScreenView load() {
        Views.load("learn.fxml", Parent.class, this);
        Runnable enter = () -> {
            inView.set(true);
            entered.ifPresent(view -> view.focus().run());
        };
        return new ScreenView(
                screen,
                new SimpleObjectProperty<>(Message.of("title.learn")),
                new SimpleObjectProperty<>(ExerciseMode.MODERN.spec()),
                enter,
                () -> inView.set(false));
    }

    public void showToday() {
        page.set(PageId.TODAY);
    }

    public void showLesson(Lesson lesson) {
        follow(PageId.LESSONS, () -> pages.lessons().get().open(lesson));
    }

    public void showPuzzles(PuzzleSource source) {
        follow(PageId.PUZZLES, () -> pages.puzzles().get().open(source));
    }

    public void showMistakes() {
        follow(PageId.DRILLS, () -> pages.drills().get().showMistakes());
    }

    public void retry(Mistake mistake) {
        follow(PageId.DRILLS, () -> pages.drills().get().retry(mistake, this::back));
    }

    public void drill(List<Page> fumen) {
        follow(PageId.DRILLS, () -> pages.drills().get().drill(fumen));
    }

    /** The lesson's position or the puzzle that is in view, if any. */
    public Optional<Task> taskToAnalyse() {
        return Optional.of(current()).filter(LearnPage::showsExercise).flatMap(LearnPage::taskToAnalyse);
    }

    void showOpener(Opener opener) {
        follow(PageId.OPENERS, () -> pages.openers().get().open(opener));
    }

    void showList(PageId wanted) {
        controllerOf(wanted).closeExercise();
        page.set(wanted);
    }

    @FXML
    private void initialize() {
        Pickers.fill(
                sheets, List.of(PageId.values()), each -> texts.of("learn.page." + Names.of(each)), page, page::set);
        ObservableValue<Optional<PageView>> shown = inView.flatMap(visible -> visible
                ? page.flatMap(each -> controllerOf(each).shown()).map(Optional::of)
                : new SimpleObjectProperty<>(Optional.empty()));
        // The node keeps the binding from being garbage collected.
        content.getProperties().put(LearnController.class, shown);
        shown.subscribe(this::enter);
        Views.returnFocus(toolbar, () -> entered.ifPresent(view -> view.focus().run()));
        ScreenKeys.onEscape(screen, this::back);
        screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && event.isControlDown()) {
                event.consume();
                page.set(
                        PageId.values()[
                                Math.floorMod(
                                        page.get().ordinal() + (event.isShiftDown() ? -1 : 1),
                                        PageId.values().length)]);
            }
        });
    }

    private void enter(Optional<PageView> next) {
        // While the arrows move along the toolbar, the focus must stay there.
        boolean inToolbar = sheets.isFocusWithin();
        entered.ifPresent(view -> view.leave().run());
        entered = next;
        next.ifPresent(view -> {
            content.getChildren().setAll(view.root());
            view.enter().run();
            if (!inToolbar) {
                view.root().applyCss();
                view.focus().run();
            }
        });
    }

    /** Opens an exercise such that Back returns to the page or the place from which it was asked for. */
    private void follow(PageId target, Runnable open) {
        PageId from = page.get();
        Runnable back = inView.get() ? () -> page.set(from) : navigator::back;
        open.run();
        page.set(target);
        link = Optional.of(new Link(current().shown().getValue(), back));
    }

    @FXML
    private void back() {
        LearnPage left = current();
        Optional<Link> followed = link.filter(last -> entered.equals(Optional.of(last.opened)));
        link = Optional.empty();
        if (left.showsExercise()) {
            followed.ifPresent(last -> last.back.run());
            left.closeExercise();
        } else {
            navigator.back();
        }
    }

    private LearnPage current() {
        return controllerOf(page.get());
    }

    private LearnPage controllerOf(PageId id) {
        return switch (id) {
            case TODAY -> today.get();
            case LESSONS -> pages.lessons().get();
            case PUZZLES -> pages.puzzles().get();
            case OPENERS -> pages.openers().get();
            case DRILLS -> pages.drills().get();
        };
    }
}
