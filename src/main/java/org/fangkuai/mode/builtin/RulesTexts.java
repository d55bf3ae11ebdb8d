package org.fangkuai.mode.builtin;

import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.fangkuai.mode.RulesHelp;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Gravity;
import org.fangkuai.rules.LevelProgression;
import org.fangkuai.rules.LockRule;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.Timing;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Writes the help's paragraphs on a rule set, with the numbers that the rules really have. */
final class RulesTexts {
    private static final int HIGHEST_LEVEL = 99;

    private RulesTexts() {}

    static RulesHelp of(RuleSetId id, RuleSet rules) {
        Scoring scoring = rules.scoring();
        return new RulesHelp(
                id.lowestStart(),
                Message.of("help." + Names.of(id) + ".scoring", scoring.softDropPoints(), scoring.hardDropPoints()),
                scoring.equals(TetrioScoring.LEAGUE)
                        ? Message.of(
                                "help.allSpin", TetrioScoring.LEAGUE.charging().from())
                        : Message.of("help.attack"),
                levels(id, rules));
    }

    /** Describes the levels and speeds. The rule set's own speeds are described only if the mode uses them. */
    private static Message levels(RuleSetId id, RuleSet rules) {
        if (rules.levels() instanceof LevelProgression.Fixed fixed) {
            return Message.of("help.fixedLevel", fixed.number());
        }
        Message rise = rules.levels() instanceof LevelProgression.ByLines byLines
                ? Message.of("help.levelsByLines", byLines.start(), byLines.firstStep(), linesPerLevel(byLines))
                : Message.of("help.levelsByScore", ((LevelProgression.ByScore) rules.levels()).speedStep());
        return Message.of(
                "help.and",
                rise,
                rules.gravity() instanceof Gravity.Constant ? Message.of("help.fixedSpeed") : speed(id, rules));
    }

    private static long linesPerLevel(LevelProgression.ByLines levels) {
        LevelProgression.Step second = levels.step(0, levels.firstStep()).orElseThrow();
        return second.to() - second.from();
    }

    private static Message speed(RuleSetId id, RuleSet rules) {
        Gravity gravity = rules.gravity();
        IntToLongFunction interval = level -> gravity.interval(level, Difficulty.EASY);
        IntToLongFunction millis = level -> Time.toMillis(interval.applyAsLong(level));
        return switch (id) {
            case CLASSIC ->
                Message.of(
                        "help.classic.speed",
                        (double) interval.applyAsLong(0) / interval.applyAsLong(1) - 1,
                        millis.applyAsLong(0),
                        Time.toMillis(gravity.interval(0, Difficulty.NORMAL)),
                        Time.toMillis(gravity.interval(0, Difficulty.HARD)));
            case RETRO ->
                Message.of(
                        "help.retro.speed",
                        millis.applyAsLong(0),
                        millis.applyAsLong(0) - millis.applyAsLong(1),
                        millis.applyAsLong(HIGHEST_LEVEL));
            case MODERN -> {
                LockRule.AfterDelay lock = (LockRule.AfterDelay) ((Timing.Continuous) rules.timing()).locking();
                int instant = IntStream.rangeClosed(1, HIGHEST_LEVEL)
                        .filter(level -> interval.applyAsLong(level) == Gravity.INSTANT)
                        .findFirst()
                        .orElseThrow();
                yield Message.of("help.modern.speed", instant, Time.toMillis(lock.delay()), lock.resets());
            }
            case NES -> {
                long frame = ((Timing.Framed) rules.timing()).frame();
                yield Message.of(
                        "help.nes.speed",
                        IntStream.of(0, 9, 18, 19, 29)
                                .mapToObj(level -> interval.applyAsLong(level) / frame)
                                .toArray());
            }
        };
    }
}
