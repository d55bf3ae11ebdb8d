package org.fangkuai.exchange.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** One word of a scenario's {@code keys}. */
public sealed interface Step {
    /** The waits of one scenario may add up to at most a day. */
    long MAX_MILLIS = 24L * 60 * 60 * 1000;

    void playIn(Playable game);

    /** Inputs that take no time. */
    record Act(List<PlayerInput> inputs) implements Step {
        @Override
        public void playIn(Playable game) {
            long now = game.snapshot().time();
            inputs.forEach(input -> game.apply(now, input));
        }
    }

    record Wait(long millis) implements Step {
        @Override
        public void playIn(Playable game) {
            game.advanceTo(game.snapshot().time() + Time.millis(millis));
        }
    }

    /** Waits until a piece is falling. */
    record Next() implements Step {
        @Override
        public void playIn(Playable game) {
            Snapshot now = game.snapshot();
            if (now.falling() == null) {
                game.advanceTo(now.spawnAt());
            }
        }
    }

    static List<Step> parseAll(String keys) {
        List<Step> steps = new ArrayList<>();
        long waited = 0;
        for (String word : keys.split("(?U)\\s+", -1)) {
            if (!word.isEmpty()) {
                Step step = parse(word, steps.size() + 1);
                steps.add(step);
                waited += step instanceof Wait wait ? wait.millis() : 0;
            }
            if (waited > MAX_MILLIS) {
                throw new BadInputException("error.tooMuchTime");
            }
        }
        return steps;
    }

    private static Step parse(String word, int number) {
        String step = word.toLowerCase(Locale.ROOT);
        if (step.equals("next")) {
            return new Next();
        }
        if (step.endsWith("ms") && step.matches("[0-9]+ms")) {
            String digits = step.substring(0, step.length() - "ms".length());
            return new Wait(digits.length() > 18 ? MAX_MILLIS + 1 : Long.parseLong(digits));
        }
        char sign = step.charAt(0);
        String name = sign == '+' || sign == '-' ? step.substring(1) : step;
        Button button = Arrays.stream(Button.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.step", number, Message.excerpt(word)));
        return new Act(
                switch (sign) {
                    case '+' -> List.of(new PlayerInput.Press(button));
                    case '-' -> List.of(new PlayerInput.Release(button));
                    default -> List.of(new PlayerInput.Press(button), new PlayerInput.Release(button));
                });
    }
}
