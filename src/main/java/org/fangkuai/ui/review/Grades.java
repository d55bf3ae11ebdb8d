package org.fangkuai.ui.review;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.fangkuai.coach.Grade;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Shows a grade with a colour, and also with a chess symbol such as "??", so that it does not rely on colour. */
public final class Grades {
    private Grades() {}

    public static Message withSymbol(Grade grade) {
        return switch (grade) {
            case BEST, GOOD, UNJUDGED -> grade.label();
            case INACCURACY -> Message.of("review.signed", "?!", grade.label());
            case MISTAKE -> Message.of("review.signed", "?", grade.label());
            case BLUNDER -> Message.of("review.signed", "??", grade.label());
        };
    }

    /** Gives a node the pseudo-class of a grade, by which the style sheet colours it. */
    public static void style(Node node, Optional<Grade> grade) {
        for (Grade each : Grade.values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(each)), grade.equals(Optional.of(each)));
        }
    }

    static String colour(Grade grade) {
        return grade == Grade.GOOD || grade == Grade.UNJUDGED ? "text" : "grade-" + Names.of(grade);
    }
}
