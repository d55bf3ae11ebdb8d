package org.fangkuai.ui.learn.drills;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.input.Action;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.stats.Finesse;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.practice.ExerciseViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** The finesse trainer. It asks for each placement on an empty board, and asks again for those that were missed. */
public final class FinesseViewModel extends ExerciseViewModel {
    private static final int SHOWN_AHEAD = 6;

    final ObjectProperty<DrillQueue<Placement>> drill;
    final ObjectProperty<Optional<Message>> feedback = new SimpleObjectProperty<>(Optional.empty());

    /** The shortest presses, once the player has missed or asked for them. */
    final ObjectProperty<Optional<List<Finesse.Press>>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final LongSupplier seeds;

    public FinesseViewModel(GameLoop.Factory loops, SettingsViewModel settings, LongSupplier seeds) {
        super(loops, settings);
        this.seeds = seeds;
        drill = new SimpleObjectProperty<>(newDrill());
        marks.bind(
                drill.map(now -> now.task().stream().<Mark>map(Mark.Hint::new).toList()));
        ask();
    }

    void reveal() {
        answer.set(drill.get().task().map(place -> Finesse.shortest(place, /* withHalfTurns= */ false)));
    }

    @Override
    protected boolean accepts(Button button) {
        return button != Button.HOLD;
    }

    @Override
    protected void placed(PlayedMove playedMove) {
        Placement wanted = drill.get().task().orElseThrow();
        int extraPresses = playedMove.finesse().latestFaults();
        boolean onTarget = playedMove.lock().piece().cells().equals(wanted.cells());
        if (onTarget && extraPresses == 0) {
            drill.set(drill.get().afterSuccess());
            feedback.set(Optional.of(Message.of("finesse.right")));
            answer.set(Optional.empty());
        } else {
            drill.set(drill.get().afterMiss());
            feedback.set(Optional.of(
                    onTarget ? Message.of("finesse.fumbled", extraPresses) : Message.of("finesse.elsewhere")));
            boolean halfTurn = playedMove
                    .finesse()
                    .latest()
                    .filter(FinesseTracker.Judged::halfTurn)
                    .isPresent();
            answer.set(Optional.of(Finesse.shortest(wanted, halfTurn)));
        }
        if (drill.get().task().isEmpty()) {
            feedback.set(Optional.of(Message.of("finesse.done", drill.get().missed())));
            drill.set(newDrill());
        }
        ask();
    }

    @Override
    public void perform(Action command) {
        if (command == Action.HINT) {
            reveal();
        } else if (command == Action.RESTART) {
            ask();
        }
    }

    private void ask() {
        open(
                Board.EMPTY,
                drill.get().tasks().stream()
                        .limit(SHOWN_AHEAD)
                        .map(Placement::piece)
                        .toList());
    }

    private DrillQueue<Placement> newDrill() {
        return DrillQueue.ofFinesse(seeds.getAsLong());
    }
}
