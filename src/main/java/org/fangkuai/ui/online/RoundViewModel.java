package org.fangkuai.ui.online;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.online.RoomView;
import org.fangkuai.session.online.RoundView;
import org.fangkuai.ui.input.InputTarget;
import org.fangkuai.ui.loop.GameState;

/** The boards of a round: which is large, which is the target, and what is written under each. It also takes the keys. */
public final class RoundViewModel implements InputTarget {
    /** Keys do nothing else until they have been quiet for this long after the player's board or the round has ended. */
    private static final long GUARD = TimeUnit.MILLISECONDS.toNanos(700);

    /** The other boards get fewer frames than the player's own. */
    private static final long BETWEEN_FRAMES = TimeUnit.MILLISECONDS.toNanos(15);

    private final RoomViewModel room;
    private final BoardSlot large;
    private final OpponentSlots opponents;
    private final BooleanProperty inView = new SimpleBooleanProperty();

    /** The target that the server has not yet confirmed, so that two quick presses go on by two seats. */
    private OptionalInt asked = OptionalInt.empty();

    private Runnable onStartKey = () -> {};
    private boolean handlingKey;
    private long nextFrame;
    private long guardedUntil;

    public RoundViewModel(RoomViewModel room) {
        this.room = room;
        ViewState first = room.view().getValue();
        large = new BoardSlot(first);
        opponents = OpponentSlots.showing(first);
        nextFrame = room.nanos();
        guardedUntil = nextFrame;
        room.setAfterStep(this::afterStep);
        room.room()
                .map(now -> now.round().flatMap(RoundView::target))
                .subscribe((before, target) -> asked = OptionalInt.empty());
        room.isPlaying().subscribe((before, playing) -> guard());
        isOver().subscribe((before, over) -> guard());
        inView.subscribe((before, shown) -> show(/* withOthers= */ true));
    }

    /** The large board, whose sound is played. */
    public GameState heard() {
        return large.state();
    }

    BoardSlot large() {
        return large;
    }

    OpponentSlots opponents() {
        return opponents;
    }

    /** Nothing is painted while this is false. */
    BooleanProperty inView() {
        return inView;
    }

    ObservableValue<Boolean> isPlaying() {
        return room.isPlaying();
    }

    ObservableValue<Boolean> isOver() {
        return room.result().map(Optional::isPresent);
    }

    /** Sets what the Start key does while the player has no board in play. */
    void setOnStartKey(Runnable action) {
        onStartKey = action;
    }

    /** Attacks a seat, or leaves the choice to the server if it was the chosen one. Without a board in play, shows it large. */
    void choose(int seat) {
        if (isPlaying().getValue()) {
            plates().filter(plates -> plates.hasTargets() && !plates.board(seat).isOver())
                    .ifPresent(plates -> {
                        boolean wasChosen =
                                plates.round().target().equals(Optional.of(new ServerMessage.Target(seat, true)));
                        aim(plates.round(), wasChosen ? OptionalInt.empty() : OptionalInt.of(seat));
                    });
        } else {
            room.watch(seat);
            show(/* withOthers= */ true);
        }
    }

    @Override
    public Optional<Action> actionOf(PhysicalKey key) {
        return room.bindings(key.device())
                .actionOrStandIn(key.key())
                .filter(action -> action.button().isPresent() || action.choosesTarget() || action == Action.START);
    }

    @Override
    public void press(PhysicalKey key) {
        actionOf(key).ifPresent(action -> {
            boolean wasPlaying = isPlaying().getValue();
            if (action.button().isPresent()) {
                useKeys((keys, nanos) -> keys.press(key, action, nanos));
            }
            if (wasPlaying) {
                plates().filter(Plates::hasTargets).ifPresent(plates -> target(action, plates));
            } else if (room.nanos() - guardedUntil >= 0) {
                command(action);
            } else if (action.button().isPresent()) {
                guard();
            }
        });
    }

    @Override
    public void release(PhysicalKey key) {
        useKeys((keys, nanos) -> keys.release(key, nanos));
    }

    /** Lets go of the keys. A round never pauses. */
    @Override
    public void interrupt(Predicate<PhysicalKey> lost) {
        useKeys((keys, nanos) -> keys.forget(lost, nanos));
    }

    /** The frame for a key draws only the player's own board. */
    private void useKeys(ObjLongConsumer<BoardKeys> use) {
        handlingKey = true;
        room.useKeys(use);
        handlingKey = false;
    }

    private void target(Action action, Plates plates) {
        RoundView round = plates.round();
        if (action == Action.AUTO_TARGET) {
            aim(round, OptionalInt.empty());
        } else if (action == Action.NEXT_TARGET) {
            int current =
                    asked.orElse(round.target().map(ServerMessage.Target::seat).orElse(large.seat()));
            seatsAfter(current, 1)
                    .filter(seat -> seat != large.seat() && !plates.board(seat).isOver())
                    .findFirst()
                    .ifPresent(seat -> aim(round, OptionalInt.of(seat)));
        }
    }

    private void aim(RoundView round, OptionalInt seat) {
        asked = seat;
        room.send(new ClientMessage.Target(round.start().id(), seat));
    }

    private void command(Action action) {
        if (action == Action.START) {
            onStartKey.run();
        } else if (inView.get() && (action == Action.LEFT || action == Action.RIGHT || action == Action.NEXT_TARGET)) {
            seatsAfter(large.seat(), action == Action.LEFT ? -1 : 1).findFirst().ifPresent(this::choose);
        }
    }

    private IntStream seatsAfter(int seat, int step) {
        int seats = room.view().getValue().boards().seats();
        return IntStream.rangeClosed(1, seats).map(count -> Math.floorMod(seat + step * count, seats));
    }

    private void guard() {
        guardedUntil = room.nanos() + GUARD;
    }

    private void afterStep(long nanos) {
        boolean withOthers = !handlingKey && nanos - nextFrame >= 0;
        if (withOthers) {
            nextFrame = nanos + BETWEEN_FRAMES;
        }
        show(withOthers);
    }

    private void show(boolean withOthers) {
        plates().filter(any -> inView.get()).ifPresentOrElse(plates -> show(plates, withOthers), large::silence);
    }

    private void show(Plates plates, boolean withOthers) {
        List<Integer> seats = plates.round().shownSeats();
        large.show(seats.get(0), plates.view(), plates.of(seats.get(0), /* hasCards= */ true));
        if (withOthers && plates.round().result().isEmpty()) {
            boolean lone = seats.size() == Limits.MIN_PLAYERS;
            List<BoardSlot> used = opponents.use(seats.size() - 1);
            for (int index = 1; index < seats.size(); index++) {
                int seat = seats.get(index);
                used.get(index - 1).show(seat, plates.view().atSeat(index), plates.of(seat, lone));
            }
        }
    }

    private Optional<Plates> plates() {
        RoomView now = room.now();
        return now.round().map(round -> new Plates(now, round, room.view().getValue()));
    }
}
