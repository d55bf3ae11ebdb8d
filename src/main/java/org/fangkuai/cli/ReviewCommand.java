package org.fangkuai.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.TimeLost;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades each move of a replay, and prints each grade as soon as it is known. */
@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {
    private static final List<Strategy> GOALS =
            List.of(Strategy.SCORE, Strategy.ATTACK, Strategy.SPRINT, Strategy.DIG, Strategy.PERFECT_CLEAR);

    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Option(names = "--game", paramLabel = "N", descriptionKey = "cli.gameToReview")
    private String gameNumber = "1";

    @Option(names = "--goal", paramLabel = "GOAL", descriptionKey = "cli.goal")
    private @Nullable String goalName;

    @Option(names = "--summary", descriptionKey = "cli.summary")
    private boolean summary;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayFile")
    private String file = FileArgument.STANDARD_INPUT;

    ReviewCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int number = GameChoice.number(gameNumber);
        Optional<Strategy> goal = Flags.read("--goal", goalName, name -> Names.parse(name, GOALS, Names::of));
        NumberedGame game = GameChoice.read(new FileArgument(file, console)).one(number);
        GameSetup setup = game.setup();
        boolean finesse = setup.spec().hud().shows(HudSpec.Extra.FINESSE);
        List<MoveReview> moveReviews = new ArrayList<>();
        Strategy strategy = goal.map(chosen -> Coach.goalFor(chosen, setup))
                .orElse(setup.spec().strategy());
        ReviewJob job = new ReviewJob(setup, strategy, game.moves(), 0);
        job.start(task -> new Thread(task, "review").start(), moveReview -> {
                    moveReviews.add(moveReview);
                    if (!summary) {
                        console.result(
                                json
                                        ? JsonOutput.of(moveReview, finesse, console.language())
                                        : line(moveReview, finesse));
                    }
                    if (console.out().checkError()) {
                        job.cancel();
                    }
                })
                .join();
        if (!json) {
            summarise(new Review(moveReviews), strategy);
        } else if (summary) {
            console.result(JsonOutput.of(new Review(moveReviews), console.language()));
        }
        return Console.SUCCESS;
    }

    private String line(MoveReview moveReview, boolean finesse) {
        List<Message> sentences = new ArrayList<>(
                List.of(Message.of("cli.grade", moveReview.grade().label())));
        if (!moveReview.grade().isGoodOrBest()) {
            sentences.add(moveReview.sentence());
            moveReview.suggestion().ifPresent(sentences::add);
            moveReview.keys().ifPresent(keys -> sentences.add(Message.of("cli.keys", keys.inWords())));
        } else if (moveReview.praise().isPresent()
                || moveReview.plan().isPresent()
                || moveReview.departure().isPresent()) {
            sentences.add(moveReview.sentence());
        }
        moveReview
                .playedMove()
                .finesse()
                .lastFault()
                .filter(any -> finesse)
                .ifPresent(judged -> sentences.add(
                        Message.of("cli.extraPresses", judged.extra(), FinesseText.inWords(judged.shortest()))));
        return String.format(
                Locale.ROOT,
                "%4d  %s  %s",
                moveReview.playedMove().number(),
                moveReview.playedMove().lock().piece().piece(),
                console.language()
                        .say(sentences.stream()
                                .reduce((left, right) -> Message.of("review.and", left, right))
                                .orElseThrow()));
    }

    private void summarise(Review review, Strategy goal) {
        Language language = console.language();
        TimeLost.in(review, goal)
                .filter(any -> !summary)
                .ifPresent(time -> console.result(language.say(time.sentence())));
        review.accuracy()
                .ifPresentOrElse(
                        accuracy -> console.result(language.say(
                                "cli.accuracy",
                                Math.round(100 * accuracy),
                                review.count(Grade.INACCURACY),
                                review.count(Grade.MISTAKE),
                                review.count(Grade.BLUNDER))),
                        () -> console.result(language.say("review.noMoves")));
        if (!summary) {
            review.takeaway().ifPresent(takeaway -> console.result(language.say(takeaway.sentence())));
        }
    }
}
