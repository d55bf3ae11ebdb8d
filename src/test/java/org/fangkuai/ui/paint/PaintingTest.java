package org.fangkuai.ui.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.Theme;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.theme.Appearance;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class PaintingTest {
    private static final Appearance NIGHT = appearance(Theme.NIGHT);

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 1.75, 2})
    void aRowOfCellsRepeatsPixelForPixelAtAnyScale(double scale) {
        int pixels = 37;
        Image row = WaitForAsyncUtils.waitForAsyncFx(30_000, () -> {
            Surface surface = new Surface(Board.WIDTH * pixels / scale, pixels / scale, scale, 1);
            Canvas canvas = new Canvas();
            CellPainter cells =
                    new CellPainter(surface.clear(canvas), surface, new BlockColours(NIGHT, 0), pixels / scale);
            CellImages images = new CellImages();
            IntStream.range(0, Board.WIDTH)
                    .forEach(column -> images.block(cells, column * cells.size(), 0, Block.GARBAGE, Color.RED));
            SnapshotParameters parameters = new SnapshotParameters();
            parameters.setTransform(Transform.scale(scale, scale));
            return canvas.snapshot(parameters, null);
        });
        IntUnaryOperator colourAt = x -> row.getPixelReader().getArgb(x, pixels / 2);

        assertThat(colourAt.applyAsInt(0)).as("the gap").isEqualTo(0xFFFFFFFF);
        assertThat(colourAt.applyAsInt(1)).as("the block").isEqualTo(0xFFFF0000);
        assertThat(IntStream.range(pixels, Board.WIDTH * pixels))
                .allMatch(x -> colourAt.applyAsInt(x) == colourAt.applyAsInt(x % pixels));
    }

    @Test
    void theConsoleHasOtherColoursAtEachOfTenLevels() {
        Appearance console = appearance(Theme.CONSOLE);
        List<List<Color>> palettes = IntStream.rangeClosed(0, 10)
                .mapToObj(level -> new BlockColours(console, 0, level))
                .map(colours -> Stream.of(Piece.J, Piece.L)
                        .map(piece -> colours.colour(new Block(piece, 0)))
                        .toList())
                .toList();

        assertThat(palettes.subList(0, 10))
                .doesNotHaveDuplicates()
                .allSatisfy(pair -> assertThat(pair).doesNotHaveDuplicates());
        assertThat(palettes.get(10)).isEqualTo(palettes.get(0));
        assertThat(new BlockColours(NIGHT, 0, 7)).isEqualTo(new BlockColours(NIGHT, 0, 0));
    }

    @Test
    void theMeterTellsRowsThatWaitFromThoseThatRiseNext() {
        PracticeSession session = new PracticeSession(GameDriver.setup("zen").gameStart(1));
        session.pulse(0);
        session.receive(10);
        assertThat(risingAndWaiting(session)).containsExactly(0, 10);

        LongStream.rangeClosed(1, 50).forEach(step -> session.pulse(step * 10_000_000));
        assertThat(risingAndWaiting(session)).containsExactly(8, 2);
    }

    private static List<Integer> risingAndWaiting(PracticeSession session) {
        GarbageMeter meter = GarbageMeter.of(session.view(), NIGHT.palette());
        return List.of(meter.rising(), meter.waiting());
    }

    private static Appearance appearance(Theme theme) {
        return Appearance.of(new Look(theme, true, true, false, false, false), Optional.empty());
    }
}
