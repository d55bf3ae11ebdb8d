package org.fangkuai.ui.practice;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.learn.task.Task;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.util.Lazy;

/** The controller of a page of Learn, which shows either its list or one exercise, and keeps that while another page is in view. */
public abstract class LearnPage extends Controller {
    private final ObjectProperty<Optional<PageView>> exercise = new SimpleObjectProperty<>(Optional.empty());
    private final Lazy<PageView> list = new Lazy<>(this::loadList);

    protected LearnPage(Texts texts) {
        super(texts);
    }

    protected abstract PageView loadList();

    public final ObservableValue<PageView> shown() {
        return exercise.map(some -> some.orElseGet(list));
    }

    public final void closeExercise() {
        exercise.set(Optional.empty());
    }

    public final boolean showsExercise() {
        return exercise.get().isPresent();
    }

    /** Returns the task of this page's exercise, if it has tasks, so that it can be opened on the analysis board. */
    public Optional<Task> taskToAnalyse() {
        return Optional.empty();
    }

    protected final void show(PageView view) {
        exercise.set(Optional.of(view));
    }
}
