package org.fangkuai.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
    void theSizeIsReadFromTheHeaderWhateverTheFileIsCalled(String format) throws IOException {
        assertThat(read(picture(format)))
                .extracting(PictureFile::width, PictureFile::height, PictureFile::quarterTurns)
                .containsExactly(300, 20, 0);
    }

    @Test
    void aPhotoTakenUprightIsTurned() throws IOException {
        byte[] plain = picture("jpg");
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "49492a00080000000100" + "120103000100000006000000" + "00000000");
        ByteBuffer photo = ByteBuffer.allocate(plain.length + exif.length)
                .put(plain, 0, 2)
                .put(exif)
                .put(plain, 2, plain.length - 2);

        assertThat(read(photo.array()))
                .extracting(PictureFile::width, PictureFile::quarterTurns)
                .containsExactly(300, 1);
    }

    @Test
    void badFilesAreRefusedWithTheCause() throws IOException {
        byte[] huge = ByteBuffer.wrap(picture("png"))
                .putInt(16, 90_000)
                .putInt(20, 90_000)
                .array();

        assertThat(Stream.of(
                                huge,
                                "<html>".getBytes(StandardCharsets.UTF_8),
                                new byte[0],
                                Arrays.copyOf(picture("jpg"), 30),
                                new byte[(50 << 20) + 1])
                        .map(this::refusal))
                .containsExactly(
                        "it has 90,000 × 90,000 pixels, more than 50 million in all",
                        "it is not a PNG, JPEG, GIF or BMP picture",
                        "the picture is damaged",
                        "the picture is damaged",
                        "it is larger than 50 MB");
    }

    private String refusal(byte[] content) {
        return Language.EN.say(Assertions.assertThrows(BadInputException.class, () -> read(content))
                .reason());
    }

    private PictureFile read(byte[] content) throws IOException {
        return PictureFile.read(Files.write(folder.resolve("picture.dat"), content));
    }

    private static byte[] picture(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(300, 20, BufferedImage.TYPE_INT_RGB), format, bytes);
        return bytes.toByteArray();
    }
}
