package org.fangkuai.ui.online;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.Notices;

/** Turns the rounds that the player has played into replays, in the background, and stores them. */
public final class RoundSaver {
    private final ReplaySink store;
    private final BackgroundTasks tasks;
    private final Notices notices;
    private final long matchSalt;
    private final Set<Supplier<Replay>> unsaved = new LinkedHashSet<>();
    private final ObjectProperty<Optional<Replay>> latest = new SimpleObjectProperty<>(Optional.empty());
    private Optional<ReplayInfo> begun = Optional.empty();
    private int rounds;

    /** {@code matchSalt} is a random number, which keeps the ids of a server's matches apart from all others. */
    public RoundSaver(ReplaySink store, BackgroundTasks tasks, Notices notices, long matchSalt) {
        this.store = store;
        this.tasks = tasks;
        this.notices = notices;
        this.matchSalt = matchSalt;
    }

    /** The replay of the latest round, once it has been made. */
    ObservableValue<Optional<Replay>> latest() {
        return latest;
    }

    /** A replay is dated by the start of its round. */
    void begin() {
        rounds++;
        begun = Optional.of(store.newInfo());
        latest.set(Optional.empty());
    }

    void save(PlayedRound round) {
        ReplayInfo info = begun.orElseGet(store::newInfo);
        begun = Optional.empty();
        int number = rounds;
        Supplier<Replay> work = () -> round.toReplay(info, matchSalt);
        unsaved.add(work);
        tasks.run(
                work::get,
                replay -> {
                    if (unsaved.remove(work)) {
                        store.save(replay);
                    }
                    if (number == rounds) {
                        latest.set(Optional.of(replay));
                    }
                },
                notices::post);
    }

    /** Stores what the background has not finished, because the window is closing. */
    void flush() {
        unsaved.forEach(work -> store.save(work.get()));
        unsaved.clear();
    }
}
