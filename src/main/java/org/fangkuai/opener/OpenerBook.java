package org.fangkuai.opener;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Names;

/** The openers that Fangkuai knows. Where a game fits two of them equally well, the earlier one is named. */
public record OpenerBook(List<Opener> openers) {
    private static final String FILE = "openers.txt";

    public OpenerBook {
        openers = List.copyOf(openers);
    }

    /** The built-in book, which is read when it is first asked for. */
    public static OpenerBook standard() {
        return Standard.BOOK;
    }

    /** Returns the opener with an id. An unknown id is refused with a list of the known ones. */
    public Opener named(String id) {
        return Names.parse(id, openers, Opener::id);
    }

    /**
     * Returns the openers that a player clearly built in a game, in order. An opener can begin whenever the board holds
     * nothing but garbage. No move belongs to two attempts.
     */
    public List<Attempt> follow(List<PlayedMove> moves) {
        int longest = LineMatch.MAX_WAIT
                + openers.stream()
                        .flatMap(opener -> opener.lines().stream())
                        .mapToInt(OpenerLine::length)
                        .max()
                        .orElse(0);
        List<Integer> starts = IntStream.rangeClosed(0, moves.size())
                .filter(index -> index == moves.size()
                        || holdsNoPiece(moves.get(index).position().board()))
                .boxed()
                .toList();
        return IntStream.range(1, starts.size())
                .mapToObj(next ->
                        moves.subList(starts.get(next - 1), Math.min(starts.get(next), starts.get(next - 1) + longest)))
                .flatMap(stretch -> new Follower(openers, stretch).attempt().stream())
                .toList();
    }

    private static boolean holdsNoPiece(Board board) {
        return board.rows().stream().allMatch(row -> row.blocks().stream().allMatch(block -> block.piece() == null));
    }

    private static final class Standard {
        static final OpenerBook BOOK = read();

        private static OpenerBook read() {
            try (Reader reader = new InputStreamReader(
                    requireNonNull(OpenerBook.class.getResourceAsStream(FILE)), StandardCharsets.UTF_8)) {
                return BookReader.read(FILE, reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
