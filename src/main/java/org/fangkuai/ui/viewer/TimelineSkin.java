package org.fangkuai.ui.viewer;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.SkinBase;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.fangkuai.ui.paint.CanvasPane;

/**
 * Makes a slider the timeline of a game. A new value only moves the playhead, which needs no layout and no painting. A
 * click near a mark goes to that mark.
 */
final class TimelineSkin extends SkinBase<Slider> {

    private static final double REACH = 5;

    private final ObservableValue<TimelinePicture> picture;
    private final BiFunction<Long, Optional<TimelineMark>, String> describe;
    private final CanvasPane marks = new CanvasPane();
    private final Region playhead = new Region();
    private final Label tip = new Label();

    /** {@code describe} gives the text of the tip for a moment and the mark that is there. */
    TimelineSkin(
            Slider slider,
            ObservableValue<TimelinePicture> picture,
            BiFunction<Long, Optional<TimelineMark>, String> describe) {
        super(slider);
        this.picture = picture;
        this.describe = describe;
        marks.getChildren().add(new Canvas());
        marks.show(picture, TimelinePicture::paint);
        playhead.getStyleClass().add("playhead");
        tip.getStyleClass().add("tip");
        tip.setVisible(false);
        for (Node node : List.of(playhead, tip)) {
            node.setManaged(false);
            node.setMouseTransparent(true);
        }
        getChildren().addAll(marks, playhead, tip);

        registerChangeListener(slider.valueProperty(), any -> movePlayhead());
        registerChangeListener(picture, any -> movePlayhead());
        marks.setOnMousePressed(
                event -> slider.setValue(markAt(event).map(TimelineMark::time).orElse(timeAt(event))));
        marks.setOnMouseDragged(event -> {
            slider.setValue((double) timeAt(event));
            showTip(event);
        });
        marks.setOnMouseMoved(this::showTip);
        tip.visibleProperty().bind(marks.hoverProperty().and(tip.textProperty().isNotEmpty()));
        slider.setOnKeyPressed(this::seekByKey);
    }

    @Override
    protected void layoutChildren(double x, double y, double width, double height) {
        marks.resizeRelocate(x, y, width, height);
        double thickness = playhead.prefWidth(-1);
        playhead.resizeRelocate(x - thickness / 2, y, thickness, height);
        movePlayhead();
    }

    private void movePlayhead() {
        playhead.setTranslateX(
                snapPositionX(picture.getValue().x((long) getSkinnable().getValue(), marks.getWidth())));
    }

    private void seekByKey(KeyEvent event) {
        Slider slider = getSkinnable();
        switch (event.getCode()) {
            case LEFT -> slider.decrement();
            case RIGHT -> slider.increment();
            case HOME -> slider.setValue(slider.getMin());
            case END -> slider.setValue(slider.getMax());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void showTip(MouseEvent event) {
        Optional<TimelineMark> mark = markAt(event);
        tip.setText(describe.apply(mark.map(TimelineMark::time).orElse(timeAt(event)), mark));
        tip.autosize();
        double left = Math.max(0, Math.min(event.getX() - tip.getWidth() / 2, marks.getWidth() - tip.getWidth()));
        tip.relocate(snapPositionX(left), -tip.getHeight() - REACH);
    }

    /** The lane under the mouse is tried first. */
    private Optional<TimelineMark> markAt(MouseEvent event) {
        GameCourse course = picture.getValue().course();
        long reach = Math.round(course.length() * REACH / marks.getWidth());
        boolean below = event.getY() > marks.getHeight() - TimelinePicture.MISTAKE_LANE;
        return course.markNear(timeAt(event), reach, below).or(() -> course.markNear(timeAt(event), reach, !below));
    }

    private long timeAt(MouseEvent event) {
        return picture.getValue().timeAt(event.getX(), marks.getWidth());
    }
}
