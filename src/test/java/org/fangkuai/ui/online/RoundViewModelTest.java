package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.Opponent;
import org.fangkuai.session.ViewState;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundViewModelTest extends OnlineTestBase {
    private RoundViewModel round;

    @BeforeEach
    void show() {
        round = models.round();
        act(() -> round.inView().set(true));
    }

    @Test
    void aKeyChangesTheOwnBoardAtOnceAndNoOther() {
        hostWith("Ann", "Bob");
        startRound();
        act(() -> {
            ViewState other =
                    round.opponents().small().get(0).state().viewProperty().get();
            round.press(PhysicalKey.keyboard("SPACE"));

            assertThat(rows(round.large().state())).isNotEmpty();
            assertThat(round.opponents().small().get(0).state().viewProperty().get())
                    .isSameAs(other);
        });
    }

    @Test
    void anInterruptionLetsGoOfTheKeysAndDoesNotPause() {
        hostWith("Ann");
        startRound();
        act(() -> round.press(PhysicalKey.keyboard("LEFT")));
        Snapshot before = own();
        act(round::interrupt);
        pass(1500);

        assertThat(own().piece().orElseThrow().x())
                .isEqualTo(before.piece().orElseThrow().x());
        assertThat(own().piece().orElseThrow().y())
                .isLessThan(before.piece().orElseThrow().y());
    }

    @Test
    void keysAndClicksChooseTheTarget() {
        hostWith("Ann", "Bob", "Cy", "Di");
        startRound();
        step(() -> round.choose(1));
        step(friends.get(1)::giveUp);
        pass(200);
        tap(round, "T", "T");
        pass(60);
        assertThat(marked(Plate.Mark.CHOSEN)).containsExactly("Di");

        tap(round, "Y");
        pass(60);
        assertThat(marked(Plate.Mark.CHOSEN)).isEmpty();
        assertThat(marked(Plate.Mark.TARGET)).hasSize(1);
    }

    @Test
    void platesSayHowEachPlayerIsDoing() {
        hostWith("Ann", "Bob", "Cy");
        step(() -> models.lobby().addBot(Opponent.NOVICE));
        startRound();
        step(friends.get(0)::giveUp);
        step(friends.get(1)::cut);
        step(() -> models.lobby()
                .remove(models.lobby().player(4).getValue().orElseThrow().member()));
        pass(200);

        assertThat(plates().map(plate -> say(plate.note())))
                .satisfiesExactly(
                        ann -> assertThat(ann).isEqualTo("Out, 5th"),
                        bob -> assertThat(bob).isEqualTo("Reconnecting"),
                        cy -> assertThat(cy).matches("0\\.0 PPS · \\d+ ms"),
                        bot -> assertThat(bot).isEqualTo("Bot · out, 4th"));
        assertThat(marked(Plate.Mark.OUT)).containsExactly("Ann", "Novice");
    }

    @ParameterizedTest
    @CsvSource({"sprint,40 lines left", "nes,0"})
    void aRaceShowsProgressAndHasNoTarget(String game, String progress) {
        hostWith("Ann", "Bob");
        choose(game);
        startRound();

        assertThat(plates().map(plate -> say(plate.progress()))).containsExactly(progress, progress);
        assertThat(marked(Plate.Mark.TARGET)).isEmpty();
    }

    @Test
    void aSpectatorChoosesTheLargeBoard() {
        join(/* watches= */ true, "Ann", "Bob", "Cy");
        startRound();
        tap(round, "LEFT");

        assertThat(say(round.large().plate().getValue().name())).isEqualTo("Cy");
        assertThat(plates().map(plate -> say(plate.name()))).containsExactly("Ann", "Bob");
    }

    @Test
    void startWaitsUntilTheHammeringHasStopped() {
        AtomicInteger starts = new AtomicInteger();
        round.setOnStartKey(starts::incrementAndGet);
        hostWith("Ann");
        winRound();
        for (int press = 0; press < 4; press++) {
            tap(round, "SPACE", "ENTER");
            pass(400);
        }
        assertThat(starts).hasValue(0);

        pass(400);
        tap(round, "ENTER");
        assertThat(starts).hasValue(1);
    }

    private Snapshot own() {
        return round.large().state().viewProperty().get().game();
    }

    private Stream<Plate> plates() {
        return round.opponents().small().stream()
                .filter(slot -> slot.used().getValue())
                .map(slot -> slot.plate().getValue());
    }

    private Stream<String> marked(Plate.Mark mark) {
        return plates().filter(plate -> plate.marks().contains(mark)).map(plate -> say(plate.name()));
    }
}
