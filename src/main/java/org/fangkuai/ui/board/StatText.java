package org.fangkuai.ui.board;

import java.util.OptionalDouble;
import javafx.beans.value.ObservableValue;
import org.fangkuai.mode.GameStart;
import org.fangkuai.rules.Time;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.stats.Stat;
import org.fangkuai.ui.i18n.Formats;

/** The text of a statistic, as the game goes on. */
public final class StatText {
    /** A rate changes all the time, so it is read only this often, and at each move. Otherwise its digits would jitter. */
    private static final long RATE_INTERVAL = Time.millis(500);

    /** When this changes, a rate is read again. */
    private record Reading(GameStart game, int pieces, long moment) {}

    private StatText() {}

    public static ObservableValue<String> of(Stat stat, ObservableValue<ViewState> view) {

        ObservableValue<?> cause = switch (stat.unit()) {
            case RATE -> view.map(StatText::reading);
            case SECONDS -> view.map(now -> (long) valueOf(stat, now).orElse(0) / Time.SECOND);
            default -> view.map(now -> valueOf(stat, now));
        };
        return Changes.of(cause).map(changed -> Formats.stat(stat, valueOf(stat, view.getValue())));
    }

    private static OptionalDouble valueOf(Stat stat, ViewState view) {
        return stat.value(view.game(), view.statistics());
    }

    private static Reading reading(ViewState view) {
        boolean moving = (view.status() == Status.PLAYING || view.status() == Status.REPLAYING)
                && !view.game().isOver();
        long elapsed = view.game().elapsed();
        return new Reading(
                view.gameStart(),
                view.game().counters().pieces(),
                moving ? elapsed - elapsed % RATE_INTERVAL : elapsed);
    }
}
