package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Parses the line that says what a position asks for, such as {@code place, no-holes, well 10}. */
final class GoalParser {
    private static final List<String> GOALS =
            List.of("place", "lines", "quad", "dig", "spin", "combo", "back-to-back", "cancel", "perfect-clear");
    private static final List<String> CONDITIONS = List.of(
            "no-holes", "well", "gaps-open", "no-burns", "finesse", "clean", "height", "flat", "no-shafts", "room");
    private static final Pattern COMMA = Pattern.compile(" ?, ?");
    private static final int MAX_NUMBER = 20;
    private static final int MAX_SPIN_LINES = 3;

    private GoalParser() {}

    /** A name and what follows it. */
    private record Term(String name, String argument) {
        static Term of(String text, List<String> known) {
            String[] words = text.split(" ", 2);
            return new Term(Names.parse(words[0], known, Function.identity()), words.length > 1 ? words[1] : "");
        }

        int number(int max) {
            return IntStream.rangeClosed(1, max)
                    .filter(number -> Integer.toString(number).equals(argument))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("error.lesson.number", name, max));
        }

        int column() {
            return number(Board.WIDTH) - 1;
        }

        List<Piece> pieces() {
            if (argument.isEmpty()) {
                throw new BadInputException("error.lesson.pieces", name);
            }
            return BoardText.parsePieces(argument, Piece.ALL.size());
        }

        /** Returns the meaning of a term that takes no argument, and refuses one that has been given any. */
        <T> T alone(T meaning) {
            if (!argument.isEmpty()) {
                throw new BadInputException("error.lesson.argument", name, Message.excerpt(argument));
            }
            return meaning;
        }
    }

    static Objective parse(String text) {
        List<String> parts = List.of(COMMA.split(text, -1));
        List<Term> terms =
                parts.stream().skip(1).map(part -> Term.of(part, CONDITIONS)).toList();
        OptionalInt well = terms.stream()
                .filter(term -> term.name().equals("well"))
                .mapToInt(Term::column)
                .findFirst();
        return new LessonObjective(
                goal(Term.of(parts.get(0), GOALS)),
                terms.stream().map(term -> condition(term, well)).toList());
    }

    private static Objective goal(Term term) {
        return switch (term.name()) {
            case "lines" -> new LessonGoal.LineCount(term.number(MAX_NUMBER));
            case "quad" -> term.alone(new LessonGoal.Quad());
            case "dig" -> new LessonGoal.Dig(term.number(MAX_NUMBER));
            case "spin" -> new SpinGoal(term.number(MAX_SPIN_LINES));
            case "combo" -> new LessonGoal.Combo(term.number(MAX_NUMBER));
            case "back-to-back" -> term.alone(new LessonGoal.BackToBack());
            case "cancel" -> new LessonGoal.Cancel(term.number(MAX_NUMBER));
            case "perfect-clear" -> term.alone(new PerfectClearGoal());
            default -> term.alone(new LessonGoal.PlaceAll());
        };
    }

    private static Condition condition(Term term, OptionalInt well) {
        return switch (term.name()) {
            case "no-holes" -> term.alone(new MoveCondition.NoHoles());
            case "well" -> new MoveCondition.WellOpen(term.column());
            case "gaps-open" -> term.alone(new MoveCondition.GapsOpen());
            case "no-burns" -> term.alone(new MoveCondition.NoBurns());
            case "finesse" -> term.alone(new MoveCondition.FewestPresses());
            case "clean" -> term.alone(new EndCondition.Clean());
            case "height" -> new EndCondition.Height(term.number(MAX_NUMBER));
            case "flat" -> new EndCondition.Flat(term.number(MAX_NUMBER), well);
            case "no-shafts" -> term.alone(new EndCondition.NoShafts(well));
            default -> new EndCondition.Room(term.pieces());
        };
    }
}
