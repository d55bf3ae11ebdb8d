package org.fangkuai.ui.learn.lessons;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.learn.lesson.Course;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.task.Task;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.controls.TileList;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.practice.TaskPictures;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;
import org.fangkuai.util.Lazy;

/** The page of lessons: the courses with a tile for each lesson, or the lesson that is being taken. */
public final class LessonsController extends LearnPage {
    private final LessonViewModel lesson;
    private final ProgressViewModel progress;
    private final ExerciseViews views;
    private final Lazy<PageView> lessonView;
    private final Map<String, Tile> tiles = new HashMap<>();

    @FXML
    private VBox courses;

    public LessonsController(
            LessonViewModel lesson, ProgressViewModel progress, ExerciseViews views, Navigator navigator) {
        super(views.texts());
        this.lesson = lesson;
        this.progress = progress;
        this.views = views;
        lessonView = new Lazy<>(() -> new LessonController(lesson, views, navigator).load());
        lesson.setAfterLastLesson(this::closeExercise);
    }

    public void open(Lesson wanted) {
        lesson.open(wanted);
        show(lessonView.get());
    }

    @Override
    public Optional<Task> taskToAnalyse() {
        return lesson.task();
    }

    @Override
    protected PageView loadList() {
        TileList list = Views.load("lessons.fxml", TileList.class, this);
        return PageView.of(list, () -> {}, () -> {
            List<Lesson> all = LessonBook.standard().lessons();
            Lesson next = progress.current().getValue().nextOf(all).orElse(all.get(0));
            list.focus(requireNonNull(tiles.get(lesson.stop
                    .get()
                    .map(LessonViewModel.Stop::lesson)
                    .orElse(next)
                    .id())));
        });
    }

    @FXML
    private void initialize() {
        for (Course course : LessonBook.standard().courses()) {
            TileGrid grid = new TileGrid();
            course.lessons().forEach(each -> grid.getChildren().add(tile(each)));
            Label count = Views.label(
                    texts.of(progress.current()
                            .map(now -> Message.of(
                                    "lessons.count",
                                    now.countDone(course.lessons()),
                                    course.lessons().size()))),
                    "caption");
            HBox heading = new HBox(Views.label(texts.of(course.title()), "section-title"), count);
            heading.getStyleClass().add("section");
            Label summary = Views.label(texts.of(course.summary()), "caption");
            summary.setWrapText(true);
            summary.setMinHeight(Region.USE_PREF_SIZE);
            courses.getChildren().addAll(heading, summary, grid);
        }
    }

    private Tile tile(Lesson each) {
        Tile tile = new Tile();
        tile.setId("lesson-" + each.id());
        tile.show(texts.of(each.title()), texts.of(Message.NONE), views.boards().appearance(), () -> open(each));
        tile.setPicture(TaskPictures.of(each));
        progress.current().subscribe(now -> tile.setDone(now.hasDone(each)));
        tiles.put(each.id(), tile);
        return tile;
    }
}
