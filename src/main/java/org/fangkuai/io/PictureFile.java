package org.fangkuai.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.fangkuai.text.BadInputException;

/**
 * A picture file that the player chose. Its size is read from its header, so that a huge picture is refused before it
 * is decoded.
 *
 * @param quarterTurns the clockwise quarter turns that make a camera's picture upright
 */
public record PictureFile(ByteBuffer content, int width, int height, int quarterTurns) {
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "gif", "bmp");

    private static final int MAX_MEGABYTES = 50;
    private static final int MAX_MEGAPIXELS = 50;
    private static final int PNG = 0x8950;
    private static final int GIF = 0x4749;
    private static final int BMP = 0x424D;
    private static final int JPEG = 0xFFD8;
    private static final int JPEG_EXIF = 0xE1;
    private static final Set<Integer> JPEG_FRAMES = Set.of(0xC0, 0xC1, 0xC2);
    private static final int EXIF_ORIENTATION = 0x0112;

    public static PictureFile read(Path file) throws IOException {
        ByteBuffer content = ByteBuffer.wrap(IoErrors.readAtMost(file, MAX_MEGABYTES));
        try {
            PictureFile picture = measure(content);
            if (picture.width <= 0 || picture.height <= 0) {
                throw new BadInputException("error.picture.broken");
            }
            if ((long) picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000L) {
                throw new BadInputException("error.picture.huge", picture.width, picture.height, MAX_MEGAPIXELS);
            }
            return picture;
        } catch (IndexOutOfBoundsException cutShort) {
            throw new BadInputException("error.picture.broken");
        }
    }

    public InputStream open() {
        byte[] bytes = new byte[content.limit()];
        content.get(0, bytes);
        return new ByteArrayInputStream(bytes);
    }

    private static PictureFile measure(ByteBuffer content) {
        ByteBuffer little = content.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        return switch (content.getChar(0)) {
            case PNG -> new PictureFile(content, content.getInt(16), content.getInt(20), 0);
            case GIF -> new PictureFile(content, little.getChar(6), little.getChar(8), 0);
            case BMP -> new PictureFile(content, little.getInt(18), Math.abs(little.getInt(22)), 0);
            case JPEG -> measureJpeg(content);
            default -> throw new BadInputException("error.picture.kind");
        };
    }

    /** Walks the segments, each a marker and a length, to the one that describes the frame. */
    private static PictureFile measureJpeg(ByteBuffer content) {
        int turns = 0;
        int at = 2;
        while (true) {
            int marker = Byte.toUnsignedInt(content.get(at + 1));
            if (JPEG_FRAMES.contains(marker)) {
                return new PictureFile(content, content.getChar(at + 7), content.getChar(at + 5), turns);
            }
            if (marker == JPEG_EXIF && content.get(at + 4) == 'E') {
                turns = exifTurns(content.slice(at + 10, content.limit() - at - 10));
            }
            at += marker == 0xFF ? 1 : 2 + content.getChar(at + 2);
        }
    }

    private static int exifTurns(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int entry = 0; entry < tiff.getChar(directory); entry++) {
            int at = directory + 2 + 12 * entry;
            if (tiff.getChar(at) == EXIF_ORIENTATION) {
                return Math.max(0, List.of(1, 6, 3, 8).indexOf((int) tiff.getChar(at + 8)));
            }
        }
        return 0;
    }
}
