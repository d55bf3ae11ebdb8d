package org.fangkuai.ui.viewer;

import java.util.Comparator;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Palette;

/** The still part of the timeline: the stack's height and the clears above the track, and the mistakes under it. */
record TimelinePicture(GameCourse course, Palette palette) {

    static final double MARGIN = 8;

    /** The room under the track. */
    static final double MISTAKE_LANE = 11;

    private static final double TRACK = 3;
    private static final double HEAD = 4;
    private static final double STACK_OPACITY = 0.18;

    static void paint(Canvas canvas, Surface surface, TimelinePicture picture) {
        GraphicsContext graphics = surface.clear(canvas);
        double track = surface.floor(surface.height() - MISTAKE_LANE - TRACK);
        picture.paintStack(graphics, surface.width(), track);
        graphics.setFill(picture.palette.get("muted"));
        graphics.fillRoundRect(MARGIN - 2, track, surface.width() - 2 * MARGIN + 4, TRACK, TRACK, TRACK);
        picture.course.marks().stream()
                .sorted(Comparator.comparing(TimelineMark::kind))
                .forEach(mark -> paintMark(
                        graphics,
                        picture.palette,
                        mark.kind(),
                        surface.floor(picture.x(mark.time(), surface.width())),
                        track));
    }

    /** Paints one mark alone, for the legend. */
    static void paintSample(Canvas canvas, Surface surface, Palette palette, TimelineMark.Kind kind) {
        double track = surface.height() - (kind == TimelineMark.Kind.MISTAKE ? MISTAKE_LANE + TRACK + 2 : 0);
        paintMark(surface.clear(canvas), palette, kind, surface.floor(surface.width() / 2), track);
    }

    private static void paintMark(
            GraphicsContext graphics, Palette palette, TimelineMark.Kind kind, double x, double track) {
        double top = track - Math.max(3, (track - 1) * kind.height());
        graphics.setFill(palette.get(kind.colour()));
        switch (kind) {
            case MISTAKE -> {
                double tip = track + TRACK + 1;
                graphics.fillPolygon(new double[] {x, x - 5, x + 5}, new double[] {tip, tip + 9, tip + 9}, 3);
            }
            case SPIN -> {
                graphics.fillRect(x - 1, top, 2, track - top);
                graphics.fillRect(x - HEAD, top, 2 * HEAD, 3);
            }
            case PERFECT -> {
                graphics.fillRect(x - 1, top + HEAD, 2, track - top - HEAD);
                graphics.fillOval(x - HEAD, top, 2 * HEAD, 2 * HEAD);
            }
            default -> graphics.fillRect(x - 2, top, 4, track - top);
        }
    }

    private void paintStack(GraphicsContext graphics, double width, double track) {
        graphics.setFill(palette.get("muted").deriveColor(0, 1, 1, STACK_OPACITY));
        graphics.beginPath();
        graphics.moveTo(MARGIN, track);
        double y = track;
        for (GameCourse.Height height : course.stack()) {
            y = track * (1 - height.share());
            graphics.lineTo(x(height.time(), width), y);
        }
        graphics.lineTo(width - MARGIN, y);
        graphics.lineTo(width - MARGIN, track);
        graphics.fill();
    }

    double x(long time, double width) {
        return MARGIN + (width - 2 * MARGIN) * time / Math.max(1, course.length());
    }

    long timeAt(double x, double width) {
        double share = (x - MARGIN) / Math.max(1, width - 2 * MARGIN);
        return Math.round(course.length() * Math.max(0, Math.min(1, share)));
    }
}
