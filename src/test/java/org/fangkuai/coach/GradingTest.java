package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Route;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Reviewing;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;
import org.fangkuai.rules.Spin;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "marathon", "nes"})
    void plantedBlundersAreFoundAndTheBotsOwnMovesAreNot(String mode) {
        Setup setup = Play.setup(mode);
        List<Grade> planted = new ArrayList<>();
        List<Grade> own = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            Planted game = Planted.play(setup, seed, 72, 100);
            for (Verdict verdict : verdicts(game.replay())) {
                (game.blunders().contains(verdict.turn().number()) ? planted : own).add(verdict.grade());
                verdict.better()
                        .ifPresent(
                                better -> assertPlayable(setup, verdict.turn().seen(), better));
            }
        }

        assertThat(planted).hasSizeGreaterThan(10);
        assertThat(shareOfMistakes(planted)).isGreaterThanOrEqualTo(0.9);
        assertThat(shareOfMistakes(own)).isLessThanOrEqualTo(0.05);
    }

    static Stream<Opener> openers() {
        return Stream.of(Opener.TKI, Opener.DT_CANNON, Opener.WHOLE_DT_CANNON, Opener.PERFECT_CLEAR)
                .flatMap(opener -> Stream.of(opener, opener.mirrored()));
    }

    @ParameterizedTest
    @MethodSource("openers")
    void aKnownOpenerHasNoMistake(Opener opener) {
        List<Verdict> verdicts = verdicts(opener.playedIn(Play.setup("ultra")));

        assertThat(verdicts.get(verdicts.size() - 1).turn().lock().clear())
                .matches(clear -> clear.perfect() || (clear.spin() == Spin.FULL && clear.rows() > 1));
        assertThat(new Review(verdicts).mistakes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"sprint, 9, 1", "sprint, 6, 1", "marathon, 9, 2", "marathon, 6, 2", "classic, 9, 1"})
    void cleanStackingHasNoMistake(String mode, int shaft, long seed) {
        Replay replay = WellStacker.play(Play.setup(mode), seed, shaft, 26);

        assertThat(replay.summary().rows()).isGreaterThanOrEqualTo(4);
        assertThat(new Review(verdicts(replay)).mistakes()).isEmpty();
    }

    @Test
    void aVerdictDependsOnNothingButWhatCouldBeSeen() {
        List<Optional<Verdict.Advice>> advice = Stream.of("SZOJLT" + "IIII", "SZOJLT" + "SSSS")
                .map(queue -> verdicts(Pupil.at(Play.setup("ultra"), queue)
                                .play("S 5,0 4,1 5,1 4,2")
                                .replay())
                        .get(0)
                        .advice())
                .toList();

        assertThat(advice.get(0)).isPresent().isEqualTo(advice.get(1));
    }

    @Test
    void theOrderOfTheWorkChangesNoVerdict() {
        Replay replay = Planted.play(Play.setup("marathon"), 3, 20, 1).replay();
        List<Verdict> threaded = new ArrayList<>();
        new Reviewing(replay.opening().setup(), Turn.allIn(replay))
                .start(task -> new Thread(task).start(), threaded::add)
                .join();

        assertThat(threaded).isEqualTo(verdicts(replay));
    }

    @Test
    void aCancelledReviewHandsOnNothingMore() {
        Replay replay = Games.dropped(1, "", 6);
        Reviewing reviewing = new Reviewing(replay.opening().setup(), Turn.allIn(replay));
        List<Verdict> seen = new ArrayList<>();
        reviewing
                .start(task -> new Thread(task).start(), verdict -> {
                    seen.add(verdict);
                    reviewing.cancel();
                })
                .join();

        assertThat(seen).hasSize(1);
    }

    /** Keys that are still down from the last piece would swallow a press of the route. */
    private static void assertPlayable(Setup setup, Snapshot seen, Move move) {
        Game game = new Game(seen);
        if (!setup.plan().isConsole()) {
            game.apply(seen.time(), new Input.ReleaseAll());
        }
        Route route = Bot.of(setup, Fingers.USUAL)
                .repertoire(game.snapshot())
                .route(move)
                .orElseThrow();

        assertThat(route.presses().stream()
                        .flatMap(press -> game.apply(press.time(), press.input()).stream())
                        .toList())
                .anyMatch(event -> event instanceof Event.Locked lock && move.covers(lock.piece()));
    }

    private static double shareOfMistakes(List<Grade> grades) {
        return (double) grades.stream().filter(Grade::isMistake).count() / grades.size();
    }

    static List<Verdict> verdicts(Replay replay) {
        return Turn.allIn(replay).stream()
                .map(new Coach(replay.opening().setup())::judge)
                .toList();
    }
}
