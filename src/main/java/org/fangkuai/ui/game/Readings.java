package org.fangkuai.ui.game;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import org.fangkuai.board.Piece;
import org.fangkuai.mode.Figure;
import org.fangkuai.play.Frame;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Formats;

/** The figures of a game as text. The bindings hold the state weakly, so that their labels can be thrown away. */
final class Readings {
    private Readings() {}

    static StringBinding of(GameState state, Figure figure) {
        return reading(state, frame -> Formats.figure(figure, figure.value(frame.game(), frame.statistics())));
    }

    static StringBinding count(GameState state, Piece piece) {
        return reading(state, frame -> Formats.count(frame.statistics().count(piece)));
    }

    static StringBinding best(GameState state) {
        return reading(state, frame -> Formats.figure(frame.plan().objective().figure(), frame.best()));
    }

    static Message speed(long dropInterval) {
        if (dropInterval == Time.NEVER) {
            return Message.of("level.noFall");
        }
        return dropInterval == Gravity.INSTANT
                ? Message.of("level.instant")
                : Message.of("level.speed", Time.toMillis(dropInterval));
    }

    private static StringBinding reading(GameState state, Function<Frame, String> text) {
        return Bindings.createStringBinding(
                () -> text.apply(state.frameProperty().get()), state.frameProperty());
    }
}
