package org.fangkuai.ui.game;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.Time;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Formats;

/** The figures of a game as text. The bindings hold the state weakly, so that their labels can be thrown away. */
final class StatBindings {
    private StatBindings() {}

    static StringBinding of(GameState state, Stat stat) {
        return reading(state, frame -> Formats.stat(stat, stat.value(frame.game(), frame.statistics())));
    }

    static StringBinding count(GameState state, Piece piece) {
        return reading(state, frame -> Formats.count(frame.statistics().count(piece)));
    }

    static StringBinding best(GameState state) {
        return reading(state, frame -> Formats.stat(frame.spec().ranking().stat(), frame.best()));
    }

    static Message speed(long dropInterval) {
        if (dropInterval == Time.NEVER) {
            return Message.of("level.noFall");
        }
        return dropInterval == Gravity.INSTANT
                ? Message.of("level.instant")
                : Message.of("level.speed", Time.toMillis(dropInterval));
    }

    private static StringBinding reading(GameState state, Function<ViewState, String> text) {
        return Bindings.createStringBinding(
                () -> text.apply(state.frameProperty().get()), state.frameProperty());
    }
}
