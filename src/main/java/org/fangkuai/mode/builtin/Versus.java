package org.fangkuai.mode.builtin;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.match.GarbageRouter;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeGroup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.mode.Seats;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Two boards with the same pieces, until one player has won a number of rounds. Each round is a game. */
record Versus() implements Mode {
    private static final Option OPPONENT =
            Option.Pick.ofConstants("opponent", List.of(Opponent.values()), Opponent.NOVICE);
    private static final Option FIRST_TO = Option.Pick.ofNumbers("firstTo", IntStream.of(1, 2, 3, 5, 7, 10), 2);

    private static final String ALL_SPIN = "allSpin";
    private static final Option ATTACK =
            new Option.Pick("attack", List.of("modern", ALL_SPIN), "modern", /* addedLater= */ true);

    @Override
    public String id() {
        return "versus";
    }

    @Override
    public ModeGroup group() {
        return ModeGroup.FRIENDS;
    }

    @Override
    public Illustration picture() {
        return Illustration.of("JJJL......", "OOJtttSSLL", "OOZZtSSIIL", "XXXXXXX.XX", "XXXXXXX.XX", "XXXXXXX.XX")
                .withMeter(2, 3);
    }

    @Override
    public List<Option> options(OptionValues choices) {
        return List.of(OPPONENT, FIRST_TO, ATTACK);
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        Opponent opponent = choices.constant(OPPONENT, Opponent.class);
        RuleSet rules = Modern.atLevelOne();
        return Presets.of(
                        RuleSetId.MODERN,
                        choices.get(ATTACK).equals(ALL_SPIN) ? rules.withScoring(TetrioScoring.LEAGUE) : rules)
                .seats(new Seats(List.of(opponent), choices.number(FIRST_TO), GarbageRouter.NEXT_SEAT))
                .ranking(Ranking.WINS)
                .headlines()
                .details(Stat.PPS, Stat.APM)
                .build();
    }

    @Override
    public OptionValues withBotsOnly(OptionValues choices) {
        Opponent opponent = choices.constant(OPPONENT, Opponent.class);
        return opponent == Opponent.PERSON || opponent == Opponent.PROGRAM
                ? choices.with(OPPONENT.key(), Names.of(Opponent.MASTER))
                : choices;
    }

    @Override
    public Optional<Message> describe(Option option, String value) {
        return Optional.of(value)
                .filter(any -> option.equals(OPPONENT))
                .flatMap(name -> Names.parse(name, Opponent.class).pace())
                .map(pace -> Message.of("mode.versus.pace", pace.pps(), pace.apm()));
    }
}
