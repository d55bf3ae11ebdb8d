package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.fangkuai.board.Piece;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.sound.Music;
import org.fangkuai.sound.SoundEffect;
import org.fangkuai.sound.Tune;
import org.fangkuai.sound.Volumes;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.paint.PiecePainter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

class LookAndSoundTest extends WindowTestBase {
    @Test
    void aThemeAppliesAtOnceToTheWindowAndTheDialogAndThenToRetroToo() {
        open("retro");
        click("#settings", "#page-look", "#look-day");

        assertThat(stage.getScene().getFill()).isEqualTo(palette(Theme.DAY).get("ground"));
        assertThat(picture(".dialog-pane").getPixelReader().getColor(3, 200)).isEqualTo(Color.WHITE);
        assertThat(picture("#backdrop").getPixelReader().getColor(1, 0).getHue())
                .isCloseTo(palette(Theme.DAY).get("sky").getHue(), within(2.0));
    }

    @Test
    void carnivalDealsTheSamePieces() {
        saved = saved.with(LookSettings.THEME, Optional.of(Theme.CARNIVAL));
        play("classic");
        type("left left left drop right right right drop drop");

        List<String> expected = GameDriver.mode("classic")
                .keys("left left left drop right right right drop drop")
                .rows();
        assertThat(paintedBoard().stream()
                        .map(row -> row.replace('+', '.').replaceAll("[A-Z]", "X"))
                        .toList())
                .containsSequence(expected);
    }

    @Test
    void gridAndGhostCanBeSwitchedOff() {
        play("classic");
        click("#settings", "#page-look", "#grid", "#ghost", "Close");
        type(KeyCode.P);
        Image board = picture("#boardPane");

        assertThat(String.join("", paintedBoard())).doesNotContain("+");
        assertThat(IntStream.range(0, (int) board.getWidth()))
                .allMatch(x -> board.getPixelReader().getArgb(x, 300) == 0);
    }

    @Test
    void thePlayersOwnPictureIsShownDimmed(@TempDir Path folder) throws IOException {
        BufferedImage white = new BufferedImage(40, 30, BufferedImage.TYPE_BYTE_GRAY);
        Arrays.fill(((DataBufferByte) white.getRaster().getDataBuffer()).getData(), (byte) 0xFF);
        pickedFiles.add(folder.resolve("我的 picture.png"));
        ImageIO.write(white, "png", pickedFiles.peek().toFile());
        open("classic");
        click("#settings", "#page-look", "#chooseBackground");

        double expected =
                Color.WHITE.interpolate(palette(Theme.NIGHT).get("ground"), 0.4).getRed();
        assertThat(picture("#backdrop").getPixelReader().getColor(480, 300).getRed())
                .isCloseTo(expected, within(0.02));
    }

    @Test
    void aMissingPictureGetsAMessageAndTheThemesBackground() {
        saved = saved.with(LookSettings.BACKGROUND, "gone.png");
        open("classic");

        assertThat(text("#notice")).contains("gone.png", "no such file");
        assertThat(picture("#backdrop").getPixelReader().getColor(1, 0).getBrightness())
                .isBetween(0.1, 0.2);
    }

    @Test
    void withoutColourEachPieceStillLooksDifferent() {
        open("classic");
        click("#settings", "#page-access", "#colourBlind");
        Set<String> marks = new HashSet<>();
        for (Node sample : find("#samples", HBox.class).getChildren()) {
            marks.add(symbolIn(fromFx(() -> sample.snapshot(null, null))));
        }

        assertThat(marks).hasSize(Piece.ALL.size());
    }

    @Test
    void movesAreHeardAndTheMusicStopsInAPause() {
        play("zen");
        type("left cw hold drop");
        assertThat(audio.effects)
                .containsExactly(
                        SoundEffect.SHIFT, SoundEffect.ROTATION, SoundEffect.HOLD, SoundEffect.DROP, SoundEffect.LOCK);
        assertThat(audio.music).isEqualTo(new Music(Tune.LANTERNS, 1, 1, true));

        type(KeyCode.P);
        assertThat(audio.music).isEqualTo(new Music(Tune.LANTERNS, 1, 1, false));

        click("#end", "#start");
        assertThat(audio.effects).last().isEqualTo(SoundEffect.GAME_OVER);
        assertThat(audio.music).isEqualTo(new Music(Tune.FERRY, 2, 1, true));
    }

    @Test
    void theMuteKeySilencesAndSaysSo() {
        play("classic");
        Volumes defaultVolumes = audio.volumes;
        type(KeyCode.M);
        assertThat(audio.volumes).isEqualTo(Volumes.SILENT).isNotEqualTo(defaultVolumes);
        assertThat(shows("#mutedSign")).isTrue();

        type(KeyCode.M);
        assertThat(audio.volumes).isEqualTo(defaultVolumes);
    }

    @Test
    void f11FillsTheScreenAndEscapeOnlyPauses() throws TimeoutException {
        play("classic");
        type(KeyCode.F11);
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, stage.fullScreenProperty());
        type(KeyCode.ESCAPE);

        assertThat(stage.isFullScreen()).isTrue();
        assertThat(texts("#banner")).contains("Paused");
    }

    /**
     * Returns the middle of the bottom left block as a pattern of light and dark, which is how it looks without colour.
     */
    private static String symbolIn(Image image) {
        PixelReader pixels = image.getPixelReader();
        int cell = (int) image.getWidth() / PiecePainter.BOX;
        int y = (int) image.getHeight() - 1;
        while (firstPaintedColumn(image, y) < 0) {
            y--;
        }
        int left = firstPaintedColumn(image, y - cell / 2);
        double plain =
                pixels.getColor(left + cell / 6, y - cell / 6).grayscale().getRed();
        StringBuilder mark = new StringBuilder();
        for (int row = cell / 4; row < 3 * cell / 4; row++) {
            for (int column = cell / 4; column < 3 * cell / 4; column++) {
                mark.append(
                        Math.abs(pixels.getColor(left + column, y - row)
                                                        .grayscale()
                                                        .getRed()
                                                - plain)
                                        > 0.25
                                ? '#'
                                : '.');
            }
        }
        return mark.toString();
    }

    private static int firstPaintedColumn(Image image, int y) {
        return IntStream.range(0, (int) image.getWidth())
                .filter(x -> !image.getPixelReader().getColor(x, y).equals(Color.WHITE))
                .findFirst()
                .orElse(-1);
    }

    @Test
    void everyPageOfPracticeIsHeard() {
        open("classic");
        type(KeyCode.F12);
        type("left right drop drop");
        click("#learnTab", "Drills", "#finesse");
        audio.effects.clear();

        type("drop");

        assertThat(audio.effects).isNotEmpty();
    }
}
