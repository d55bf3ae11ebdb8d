package org.fangkuai.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.opener.OpenerGames;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Spin;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "marathon", "nes"})
    void plantedBlundersAreFoundAndTheBotsOwnMovesAreNot(String mode) {
        GameSetup setup = GameDriver.setup(mode);
        List<Grade> planted = new ArrayList<>();
        List<Grade> own = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            PlantedBlunders game = PlantedBlunders.play(setup, seed, 72, 300);
            for (MoveReview moveReview : moveReviews(game.replay())) {
                (game.blunders().contains(moveReview.playedMove().number()) ? planted : own).add(moveReview.grade());
                moveReview
                        .better()
                        .ifPresent(better -> assertPlayable(
                                setup, moveReview.playedMove().before().game(), better));
            }
        }

        assertThat(planted).hasSizeGreaterThan(10);
        assertThat(shareOfMistakes(planted)).isGreaterThanOrEqualTo(0.9);
        assertThat(shareOfMistakes(own)).isLessThanOrEqualTo(0.05);
    }

    static Stream<OpenerExample> openers() {
        return Stream.of(
                        OpenerExample.TKI,
                        OpenerExample.DT_CANNON,
                        OpenerExample.WHOLE_DT_CANNON,
                        OpenerExample.PERFECT_CLEAR)
                .flatMap(opener -> Stream.of(opener, opener.mirrored()));
    }

    @ParameterizedTest
    @MethodSource("openers")
    void aKnownOpenerHasNoMistake(OpenerExample opener) {
        List<MoveReview> moveReviews = moveReviews(opener.playedIn(GameDriver.setup("ultra")));

        assertThat(moveReviews.get(moveReviews.size() - 1).playedMove().lock().clear())
                .matches(clear -> clear.perfect() || (clear.spin() == Spin.FULL && clear.lines() > 1));
        assertThat(new Review(moveReviews).mistakes()).isEmpty();
    }

    static List<Opener> book() {
        return OpenerBook.standard().openers();
    }

    @ParameterizedTest
    @MethodSource("book")
    void anOpenerOfTheBookIsFollowedByNameAndHasNoMistake(Opener opener) {
        Review review = Reviewer.of(
                new OpenerGames().of(opener.lines().get(opener.lines().size() - 1)), Strategy.ATTACK);

        assertThat(review.mistakes()).isEmpty();
        assertThat(review.moveReviews())
                .anyMatch(
                        move -> move.plan().filter(Plan.Book.class::isInstance).isPresent());
    }

    @ParameterizedTest
    @CsvSource({"sprint, 9, 1", "sprint, 6, 1", "classic, 9, 1"})
    void cleanStackingHasNoMistakeWhereSpinsEarnNothing(String mode, int well, long seed) {
        Replay replay = WellStacker.play(GameDriver.setup(mode), seed, well, 26);

        assertThat(replay.summary().lines()).isGreaterThanOrEqualTo(4);
        assertThat(new Review(moveReviews(replay)).mistakes()).isEmpty();
    }

    @Test
    void forAttackQuadsAreBetterThanSinglesButNotInASprint() {
        Replay flat = Style.FLAT.play(1, 50);
        double flatAccuracy = Reviewer.of(flat).accuracy().orElseThrow();

        assertThat(flatAccuracy).isLessThan(0.78);
        assertThat(Reviewer.of(Style.QUADS.play(1, 50)).accuracy().orElseThrow())
                .isGreaterThan(flatAccuracy);
        assertThat(Reviewer.of(flat, Strategy.SPRINT).mistakes()).hasSizeLessThan(2);
    }

    @Test
    void aReviewDependsOnlyOnWhatThePlayerCouldSee() {
        List<Optional<MoveReview.Advice>> advice = Stream.of("SZOJLT" + "IIII", "SZOJLT" + "SSSS")
                .map(queue -> moveReviews(ScriptedPlayer.at(GameDriver.setup("ultra"), queue)
                                .play("S 5,0 4,1 5,1 4,2")
                                .replay())
                        .get(0)
                        .advice())
                .toList();

        assertThat(advice.get(0)).isPresent().isEqualTo(advice.get(1));
    }

    @Test
    void reviewingInParallelGivesTheSameResults() {
        Replay replay =
                PlantedBlunders.play(GameDriver.setup("marathon"), 3, 20, 1).replay();
        List<MoveReview> threaded = new ArrayList<>();
        new ReviewJob(replay.gameStart().setup(), replay.moves())
                .start(task -> new Thread(task).start(), threaded::add)
                .join();

        assertThat(threaded).isEqualTo(moveReviews(replay));
    }

    @Test
    void aCancelledReviewDeliversNoMoreResults() {
        Replay replay = Games.dropped(1, "", 6);
        ReviewJob job = new ReviewJob(replay.gameStart().setup(), replay.moves());
        List<MoveReview> seen = new ArrayList<>();
        job.start(task -> new Thread(task).start(), moveReview -> {
                    seen.add(moveReview);
                    job.cancel();
                })
                .join();

        assertThat(seen).hasSize(1);
    }

    /**
     * Releases all keys first, except under console timing, because a key still down from the last piece would swallow
     * a press of the route.
     */
    private static void assertPlayable(GameSetup setup, Snapshot seen, Move move) {
        Game game = new Game(seen);
        if (!Pathfinder.dependsOnHeldKeys(setup.spec().rules())) {
            game.apply(seen.time(), new PlayerInput.ReleaseAll());
        }
        Route route = Bot.of(setup, InputSpeed.DEFAULT)
                .pathfinder(game.snapshot())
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

    static List<MoveReview> moveReviews(Replay replay) {
        return Reviewer.of(replay).moveReviews();
    }
}
