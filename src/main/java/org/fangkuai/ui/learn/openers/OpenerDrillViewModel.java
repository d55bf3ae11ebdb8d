package org.fangkuai.ui.learn.openers;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.coach.MoveText;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.opener.DrillRound;
import org.fangkuai.learn.opener.OpenerDrill;
import org.fangkuai.learn.opener.OpenerRecord;
import org.fangkuai.opener.Opener;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.practice.ExerciseViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.services.SettingsViewModel;

/** The drill of an opener of the book, or of a pasted shape. After a miss the same pieces come again. */
public final class OpenerDrillViewModel extends ExerciseViewModel {
    enum Phase {
        /** There is no round yet. */
        IDLE,
        BUILDING,
        /** The round is being played for the player, or has been. */
        SHOWN,
        BUILT,
        MISSED
    }

    private record Dealt(OpenerDrill drill, DrillRound first) {}

    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.IDLE);

    /** The opener, unless the shape was pasted. */
    final ObjectProperty<Optional<Opener>> opener = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<Optional<DrillRound>> round = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<OpenerRecord> record = new SimpleObjectProperty<>(OpenerRecord.NONE);
    final ObjectProperty<Optional<Message>> feedback = new SimpleObjectProperty<>(Optional.empty());

    private final ProgressViewModel progress;
    private final LatestTask<Dealt> preparing;
    private final LongSupplier seeds;
    private Optional<Dealt> dealt = Optional.empty();
    private boolean helped;

    public OpenerDrillViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            ProgressViewModel progress,
            LongSupplier seeds) {
        super(loops, settings);
        this.progress = progress;
        this.seeds = seeds;
        preparing = tasks.latest();
    }

    void open(Opener wanted) {
        if (!opener.get().equals(Optional.of(wanted))) {
            opener.set(Optional.of(wanted));
            record.set(progress.current().getValue().of(wanted));
            phase.set(Phase.IDLE);
            KickStyle kicks = handling().kicks();
            prepare(() -> OpenerDrill.of(wanted.lines(), kicks));
        }
    }

    /** Drills the pages of a fumen. If they cannot be read or built, the drill stays as it was. */
    public void open(Supplier<List<Page>> pages) {
        KickStyle kicks = handling().kicks();
        prepare(() -> OpenerDrill.ofPictures(Pages.pictures(pages.get()), kicks));
    }

    void again() {
        dealt.ifPresent(same -> begin(same.first));
    }

    /** A drill remembers its searches, so dealing again is quick. */
    void deal() {
        dealt = dealt.map(before -> new Dealt(before.drill, before.drill.start(seeds.getAsLong())));
        helped = false;
        again();
    }

    /** Shows the outline in full for the rest of the round, and marks the next move. */
    void hint() {
        if (phase.get() == Phase.MISSED) {
            again();
        }
        if (phase.get() == Phase.BUILDING) {
            helped = true;
            Move next = round.get().orElseThrow().nextMove();
            Move keyed = session.view().game().position().moveTo(next.placement(), next.spin());
            feedback.set(Optional.of(Message.of("task.hint", MoveText.of(keyed))));
            marks.set(Stream.concat(outline(1).stream(), Stream.of(new Mark.Hint(next.placement())))
                    .toList());
        }
    }

    /** Plays these pieces to the payoff. */
    void demonstrate() {
        dealt.flatMap(now -> now.drill.finish(now.first)).ifPresent(whole -> {
            again();
            helped = true;
            phase.set(Phase.SHOWN);
            update(() -> session.demonstrate(whole.played()));
        });
    }

    @Override
    public void perform(Action command) {
        if (command == Action.HINT) {
            hint();
        } else if (command == Action.START && phase.get() == Phase.BUILT) {
            deal();
        } else if (command == Action.RESTART || phase.get() != Phase.BUILDING) {
            again();
        }
    }

    @Override
    protected boolean accepts(Button button) {
        return phase.get() == Phase.BUILDING;
    }

    @Override
    protected void placed(PlayedMove played) {
        if (phase.get() != Phase.BUILDING && phase.get() != Phase.SHOWN) {
            return;
        }
        DrillRound before = round.get().orElseThrow();
        OpenerDrill.Result result = dealt.orElseThrow()
                .drill
                .play(
                        before,
                        before.position()
                                .moveTo(
                                        played.lock().piece(),
                                        played.lock().clear().spin()));
        if (result instanceof OpenerDrill.Result.Missed missed) {
            // The board goes back, to show the piece beside the places that it could have had.
            update(() -> session.open(session.gameStart(), played.toRetry()));
            marks.set(Stream.concat(
                            outline(1).stream(),
                            Stream.of(new Mark.Placed(played.lock().piece(), "grade-blunder")))
                    .toList());
            finish(Phase.MISSED, missed.reason());
        } else if (result instanceof OpenerDrill.Result.Accepted accepted) {
            DrillRound after = accepted.round();
            update(() -> session.deal(
                    after.dealt().subList(before.dealt().size(), after.dealt().size())));
            goOn(after);
            if (after.isBuilt() && phase.get() == Phase.BUILDING) {
                finish(
                        Phase.BUILT,
                        Message.of("opener.built", played.countersAfter().attack()));
            }
        }
    }

    private void prepare(Supplier<OpenerDrill> drill) {
        long seed = seeds.getAsLong();
        preparing.run(
                () -> {
                    OpenerDrill made = drill.get();
                    return new Dealt(made, made.start(seed));
                },
                ready -> {
                    dealt = Optional.of(ready);
                    helped = false;
                    if (opener.get().isEmpty()) {
                        record.set(OpenerRecord.NONE);
                    }
                    again();
                },
                reason -> feedback.set(Optional.of(Message.of("opener.refused", reason))));
    }

    private void begin(DrillRound first) {
        phase.set(Phase.BUILDING);
        open(first.position().board(), first.dealt());
        goOn(first);
    }

    private void goOn(DrillRound next) {
        round.set(Optional.of(next));
        feedback.set(Optional.empty());
        marks.set(outline(helped ? 1 : record.get().outlineOpacity()));
    }

    private void finish(Phase end, Message words) {
        boolean built = end == Phase.BUILT;
        record.set(record.get().after(built, helped));
        opener.get()
                .ifPresent(known ->
                        progress.add(new ProgressEntry.OpenerTried(known.id(), built, helped, progress.today())));
        feedback.set(Optional.of(words));
        phase.set(end);
    }

    private List<Mark> outline(double opacity) {
        return round.get().orElseThrow().outline().stream()
                .filter(any -> opacity > 0)
                .<Mark>map(part -> new Mark.Wanted(part.piece(), part.cells(), opacity))
                .toList();
    }
}
