package org.fangkuai.learn.puzzle;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.fangkuai.text.Numbers;

/**
 * Writes and reads a puzzle as one line: theme, rating, rules, objective, queue, rows and solution. Players' files hold
 * such lines, so every line that was ever written must stay readable.
 */
public final class PuzzleText {
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final String NO_HOLD = "-nohold";
    private static final String ROW_SEPARATOR = "/";
    private static final int FIELDS_BEFORE_MOVES = 6;
    private static final int MAX_RATING = 4000;

    /** The rules that a puzzle can have. Building a rule set takes too long to do it for each line. */
    private record Rules(String name, GameSetup setup, RuleSet ruleSet) {
        static Rules of(String rulesName, boolean hold) {
            GameSetup setup = ExerciseMode.setup(rulesName, hold);
            return new Rules(hold ? rulesName : rulesName.concat(NO_HOLD), setup, setup.spec().rules());
        }
    }

    private static final List<Rules> RULES = ExerciseMode.RULE_SETS.stream()
            .flatMap(name -> Stream.of(Rules.of(name, /* hold= */ true), Rules.of(name, /* hold= */ false)))
            .toList();

    private PuzzleText() {}

    public static String format(Puzzle puzzle) {
        Task task = puzzle.task();
        return String.join(
                " ",
                Names.of(puzzle.theme()),
                Integer.toString(puzzle.rating()),
                formatRules(task.setup()),
                ObjectiveText.format(task.objective()),
                BoardText.formatPieces(task.queue()),
                task.board().height() == 0
                        ? ".".repeat(Board.WIDTH)
                        : String.join(ROW_SEPARATOR, BoardText.formatWithPieces(task.board())),
                SolutionText.format(task.solution()));
    }

    /** Reads a line, and refuses it unless its solution can be played and reaches its objective. */
    public static Puzzle parse(String line) {
        Puzzle puzzle = parseUnproved(line);
        TaskAttempt attempt = TaskAttempt.of(puzzle.task());
        for (Move move : puzzle.task().solution()) {
            if (!attempt.verdict().equals(Verdict.OPEN)) {
                throw new BadInputException("error.puzzle.extraMove", SolutionText.format(List.of(move)));
            }
            if (!isReachable(attempt.position(), move)) {
                throw new BadInputException("error.puzzle.unreachable", SolutionText.format(List.of(move)));
            }
            attempt = attempt.play(move);
        }
        if (!attempt.verdict().equals(Verdict.SOLVED)) {
            throw new BadInputException("error.puzzle.unsolved");
        }
        return puzzle;
    }

    /** Reads a line without playing its solution, which is much quicker. */
    static Puzzle parseUnproved(String line) {
        List<String> words = SPACES.splitAsStream(Normalizer.normalize(line, Normalizer.Form.NFKC))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.size() <= FIELDS_BEFORE_MOVES) {
            throw new BadInputException("error.puzzle.fields", words.size());
        }
        PuzzleTheme theme = Names.parse(words.get(0), PuzzleTheme.ALL, Names::of);
        int rating = (int) Numbers.whole(words.get(1), 0, MAX_RATING);
        Rules rules = Names.parse(words.get(2), RULES, Rules::name);
        Objective objective = ObjectiveText.parse(words.get(3));
        List<Piece> queue = BoardText.parsePieces(words.get(4), Puzzle.MAX_PIECES);
        Board board = BoardText.parse(
                List.of(words.get(5).split(ROW_SEPARATOR, -1)),
                rules.ruleSet().bounds().visibleRows());
        List<Move> solution = SolutionText.parse(
                words.subList(FIELDS_BEFORE_MOVES, words.size()),
                queue,
                rules.ruleSet().rotation());
        return Puzzle.of(theme, rating, new Task(rules.setup(), board, queue, objective, solution));
    }

    static String formatRules(GameSetup setup) {
        for (Rules rules : RULES) {
            if (rules.setup().choices().equals(setup.choices())) {
                return rules.name();
            }
        }
        throw new IllegalArgumentException(setup + " is not the setup of an exercise");
    }

    /** Whether a player can make a move with either style of kicks. */
    static boolean isReachable(Position position, Move move) {
        return KickStyle.ALL.stream()
                .allMatch(kicks -> TapKeys.of(position, move, kicks).isPresent());
    }
}
