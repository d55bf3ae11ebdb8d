package org.fangkuai.learn.puzzle;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Row;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.position.Move;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.fangkuai.text.Numbers;

/**
 * Reads lines of {@link PuzzleText} without playing their solutions. The whole book is read while a player waits, so
 * the reader remembers the words that it has seen, and uses plain loops. It belongs to one thread.
 */
final class PuzzleReader {
    private static final int FIELDS_BEFORE_MOVES = 6;
    private static final int MAX_RATING = 9999;

    private record Rules(GameSetup setup, int visibleRows, SolutionText solutions) {
        static Rules named(String name) {
            GameSetup setup = PuzzleRules.named(name).setup();
            RuleSet rules = setup.spec().rules();
            return new Rules(setup, rules.bounds().visibleRows(), new SolutionText(rules.rotation()));
        }
    }

    private final Map<String, PuzzleTheme> themes = new HashMap<>();
    private final Map<String, Integer> ratings = new HashMap<>();
    private final Map<String, Rules> ruleSets = new HashMap<>();
    private final Map<String, Objective> objectives = new HashMap<>();
    private final Map<Character, List<Piece>> pieces = new HashMap<>();
    private final Map<Character, Block> blocks = new HashMap<>();

    Puzzle read(String line) {
        List<String> words = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(Normalizer.normalize(line, Normalizer.Form.NFKC));
        while (tokens.hasMoreTokens()) {
            words.add(tokens.nextToken());
        }
        if (words.size() <= FIELDS_BEFORE_MOVES) {
            throw new BadInputException("error.puzzle.fields", words.size());
        }
        PuzzleTheme theme = themes.computeIfAbsent(words.get(0), word -> Names.parse(word, PuzzleTheme.class));
        int rating = ratings.computeIfAbsent(words.get(1), word -> (int) Numbers.whole(word, 0, MAX_RATING));
        Rules rules = ruleSets.computeIfAbsent(words.get(2), Rules::named);
        Objective objective = objectives.computeIfAbsent(words.get(3), ObjectiveText::parse);
        List<Piece> queue = queue(words.get(4));
        Board board = board(words.get(5).split(PuzzleText.ROW_SEPARATOR, -1), rules.visibleRows());
        List<Move> solution = rules.solutions().parse(words.subList(FIELDS_BEFORE_MOVES, words.size()), queue);
        return Puzzle.of(theme, rating, new Task(rules.setup(), board, queue, objective, solution));
    }

    private List<Piece> queue(String word) {
        List<Piece> queue = new ArrayList<>();
        for (int index = 0; index < word.length(); index++) {
            queue.addAll(
                    pieces.computeIfAbsent(word.charAt(index), letter -> BoardText.parsePieces(letter.toString(), 1)));
        }
        if (queue.size() > Puzzle.MAX_PIECES) {
            throw new BadInputException("error.queueTooLong", Puzzle.MAX_PIECES);
        }
        return queue;
    }

    private Board board(String[] lines, int maxHeight) {
        Row[] rows = new Row[lines.length];
        for (int index = 0; index < lines.length; index++) {
            if (lines[index].length() != Board.WIDTH) {
                throw new BadInputException("error.rowWidth", index + 1, lines[index].length(), Board.WIDTH);
            }
            rows[lines.length - 1 - index] = row(lines[index]);
        }
        Board board = new Board(List.of(rows));
        if (board.height() > maxHeight) {
            throw new BadInputException("error.tooHigh", board.height(), maxHeight);
        }
        return board;
    }

    private Row row(String line) {
        List<Block> filled = new ArrayList<>();
        int bits = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            if (line.charAt(x) != '.') {
                filled.add(blocks.computeIfAbsent(line.charAt(x), PuzzleReader::block));
                bits |= 1 << x;
            }
        }
        return new Row(bits, filled);
    }

    private static Block block(char letter) {
        return BoardText.parse(List.of(String.valueOf(letter).repeat(Board.WIDTH)))
                .blockAt(new Cell(0, 0))
                .orElseThrow();
    }
}
