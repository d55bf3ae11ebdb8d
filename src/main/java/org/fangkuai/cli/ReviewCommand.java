package org.fangkuai.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades each move of a replay, and prints each grade as soon as it is known. */
@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Option(names = "--game", paramLabel = "N", descriptionKey = "cli.gameToReview")
    private String gameNumber = "1";

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayFile")
    private String file = FileArgument.STANDARD_INPUT;

    ReviewCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        int number = GameChoice.number(gameNumber);
        NumberedGame game = GameChoice.read(new FileArgument(file, console)).one(number);
        GameSetup setup = game.setup();
        boolean finesse = setup.spec().hud().shows(HudSpec.Extra.FINESSE);
        List<MoveReview> moveReviews = new ArrayList<>();
        ReviewJob job = new ReviewJob(setup, game.moves());
        job.start(task -> new Thread(task, "review").start(), moveReview -> {
                    moveReviews.add(moveReview);
                    console.result(
                            json ? JsonOutput.of(moveReview, finesse, console.language()) : line(moveReview, finesse));
                    if (console.out().checkError()) {
                        job.cancel();
                    }
                })
                .join();
        if (!json) {
            summarise(new Review(moveReviews));
        }
        return Console.SUCCESS;
    }

    private String line(MoveReview moveReview, boolean finesse) {
        List<Message> sentences = new ArrayList<>(
                List.of(Message.of("cli.grade", moveReview.grade().label())));
        if (!moveReview.grade().isGoodOrBest()) {
            sentences.add(moveReview.sentence());
            moveReview.suggestion().ifPresent(sentences::add);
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

    private void summarise(Review review) {
        Language language = console.language();
        review.accuracy()
                .ifPresentOrElse(
                        accuracy -> console.result(language.say(
                                "cli.accuracy",
                                Math.round(100 * accuracy),
                                review.count(Grade.INACCURACY),
                                review.count(Grade.MISTAKE),
                                review.count(Grade.BLUNDER))),
                        () -> console.result(language.say("review.noMoves")));
        review.commonestFault()
                .ifPresent(commonest -> console.result(
                        language.say("review.habit", commonest.getKey().label(), commonest.getValue())));
    }
}
