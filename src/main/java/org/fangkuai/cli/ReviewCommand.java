package org.fangkuai.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.Presses;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Verdict;
import org.fangkuai.exchange.Results;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Reviewing;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades each move of a replay, and prints it as soon as it is known. */
@Command(name = "review")
final class ReviewCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--json", descriptionKey = "cli.json")
    private boolean json;

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "cli.replayFile")
    private String file = Operand.STANDARD_INPUT;

    ReviewCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Replay replay = new Operand(file, console).readReplay();
        Setup setup = replay.opening().setup();
        boolean finesse = setup.plan().hasFinesse();
        List<Verdict> verdicts = new ArrayList<>();
        Reviewing reviewing = new Reviewing(setup, Turn.allIn(replay));
        reviewing
                .start(task -> new Thread(task, "review").start(), verdict -> {
                    verdicts.add(verdict);
                    console.result(json ? Results.of(verdict, finesse, console.language()) : line(verdict, finesse));
                    if (console.out().checkError()) {
                        reviewing.cancel();
                    }
                })
                .join();
        if (!json) {
            summarise(new Review(verdicts));
        }
        return console.out().checkError() ? console.refuse(Message.of("error.output")) : Console.SUCCESS;
    }

    private String line(Verdict verdict, boolean finesse) {
        List<Message> words =
                new ArrayList<>(List.of(Message.of("cli.grade", verdict.grade().label())));
        if (!verdict.grade().isSound()) {
            words.add(verdict.sentence());
            verdict.remedy().ifPresent(words::add);
        }
        verdict.turn()
                .fingering()
                .fumbled()
                .filter(any -> finesse)
                .ifPresent(judged ->
                        words.add(Message.of("cli.extraPresses", judged.extra(), Presses.inWords(judged.shortest()))));
        return String.format(
                Locale.ROOT,
                "%4d  %s  %s",
                verdict.turn().number(),
                verdict.turn().lock().piece().piece(),
                console.language()
                        .say(words.stream()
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
        review.habit()
                .ifPresent(habit -> console.result(
                        language.say("review.habit", habit.getKey().label(), habit.getValue())));
    }
}
