package org.fangkuai.ui.viewer;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.fangkuai.rules.Time;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The bar under the viewer's boards: the timeline, what is being watched, and a legend of the marks. */
public final class TimelineController extends Controller {

    private static final double ROOM_FOR_A_LEGEND = 900;
    private static final double SECONDS_PER_KEY = 5;

    private final ViewerViewModel model;
    private final ObservableValue<Palette> palette;

    @FXML
    private Region bar;

    @FXML
    private Slider seekBar;

    @FXML
    private Label about;

    @FXML
    private Label grading;

    @FXML
    private Pane legend;

    /** True while the timeline is being moved by playback, and not by the player. */
    private boolean following;

    TimelineController(Texts texts, ViewerViewModel model, ObservableValue<Appearance> appearance) {
        super(texts);
        this.model = model;
        palette = appearance.map(Appearance::palette);
    }

    @FXML
    private void initialize() {
        ObservableValue<GameCourse> course = model.timeline().course();
        seekBar.setSkin(new TimelineSkin(
                seekBar,
                Bindings.createObjectBinding(
                        () -> new TimelinePicture(course.getValue(), palette.getValue()), course, palette),
                (time, mark) -> texts.say(model.describe(time, mark))));
        seekBar.setBlockIncrement(SECONDS_PER_KEY * Time.SECOND);
        seekBar.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> model.playback().pause());
        model.playback().state().viewProperty().subscribe(view -> follow());
        seekBar.valueProperty().subscribe((before, value) -> {
            if (!following) {
                model.seek(value.longValue());
            }
        });

        about.textProperty().bind(texts.of(model.caption(texts.language())));
        ObservableValue<Boolean> roomy = bar.widthProperty().greaterThan(ROOM_FOR_A_LEGEND);
        Views.showWhile(roomy, legend);
        Views.showWhile(model.timeline().isGrading(), grading);
        for (TimelineMark.Kind kind : TimelineMark.Kind.values()) {
            Label entry = entry(kind);
            Views.showWhile(course.map(shown -> shown.marks().stream().anyMatch(mark -> mark.kind() == kind)), entry);
            legend.getChildren().add(entry);
        }
    }

    private Label entry(TimelineMark.Kind kind) {
        CanvasPane sample = new CanvasPane();
        sample.getStyleClass().add("sample");
        sample.getChildren().add(new Canvas());
        sample.show(palette, (canvas, surface, colours) -> TimelinePicture.paintSample(canvas, surface, colours, kind));

        Label entry = Views.label(texts.of(kind.label()), "hint");
        entry.setGraphic(sample);
        return entry;
    }

    private void follow() {
        following = true;
        seekBar.setMax((double) model.length());
        seekBar.setValue((double) model.position());
        following = false;
    }
}
