package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;

/** Random play: a setup, a seed, and inputs stamped in whole milliseconds. */
public record RandomPlay(GameSetup setup, long seed, List<Stamped> inputs) {
    public record Stamped(long time, Input input) {}

    public static Arbitrary<RandomPlay> any() {
        return Combinators.combine(Arbitraries.of(setups()), Arbitraries.longs())
                .as(RandomPlay::random);
    }

    /** Returns the same games each time, which go through all the setups in turn. */
    public static List<RandomPlay> several(int count) {
        List<GameSetup> setups = setups();
        Random seeds = new Random(1);
        return IntStream.range(0, count)
                .mapToObj(index -> random(setups.get(index % setups.size()), seeds.nextLong()))
                .toList();
    }

    private static List<GameSetup> setups() {
        List<GameSetup> setups = new ArrayList<>(
                Modes.ALL.stream().map(mode -> GameDriver.setup(mode.id())).toList());
        setups.add(GameDriver.setup("nes", "level", "19"));
        setups.add(GameDriver.setup("custom", "rules", "modern", "gravity", "instant"));
        setups.add(GameDriver.setup("custom", "rules", "nes", "hold", "on", "goal", "survive"));
        setups.add(GameDriver.setup("custom", "rules", "retro", "hold", "on", "goal", "dig", "previews", "0"));
        return setups;
    }

    /** Presses random keys, but {@link Stacker} sometimes places a piece, so that lines are cleared too. */
    public static RandomPlay random(GameSetup setup, long seed) {
        Random random = new Random(seed);
        List<Stamped> inputs = new ArrayList<>();
        Game game = setup.gameStart(seed).newGame();
        long time = 0;
        while (inputs.size() < 300 && !game.snapshot().isOver()) {
            game.advanceTo(time);
            boolean careful = game.snapshot().falling() != null && random.nextInt(3) == 0;
            if (!careful) {
                Input input = anyInput(random);
                inputs.add(new Stamped(time, input));
                game.apply(time, input);
            }
            List<Step> steps = careful
                    ? Step.parseAll(Stacker.bestKeys(game.snapshot()))
                    : List.of(new Step.Wait(random.nextInt(4) * random.nextInt(150)));
            for (Step step : steps) {
                time += step instanceof Step.Wait wait ? Time.millis(wait.millis()) : 0;
                for (Input input : step instanceof Step.Act act ? act.inputs() : List.<Input>of()) {
                    inputs.add(new Stamped(time, input));
                    game.apply(time, input);
                }
            }
        }
        return new RandomPlay(setup, seed, inputs);
    }

    public static Handling anyHandling(Random random) {
        return new Handling(
                random.nextInt(3) * 80,
                random.nextInt(3) * 16,
                random.nextInt(3) * 20,
                random.nextBoolean(),
                Handling.Opposite.values()[random.nextInt(2)],
                random.nextInt(2) * 80,
                KickStyle.ALL.get(random.nextInt(2)),
                random.nextInt(2) * 30,
                random.nextBoolean());
    }

    /** Records the game until it ends, or until a second after the last input. */
    public Recorder record() {
        Recorder game = new Recorder(new ReplayInfo(seed, "测试", 0), setup.gameStart(seed));
        game.advanceTo(0);
        inputs.forEach(stamped -> game.apply(stamped.time(), stamped.input()));
        game.advanceTo(end());
        return game;
    }

    public long end() {
        return inputs.get(inputs.size() - 1).time() + Time.SECOND;
    }

    @Override
    public String toString() {
        return setup.mode().id() + " " + setup.choices().values() + ", seed " + seed;
    }

    private static Input anyInput(Random random) {
        Button button = Button.values()[random.nextInt(Button.values().length)];
        return switch (random.nextInt(30)) {
            case 0 -> new PlayerInput.SetDifficulty(Difficulty.numbered(1 + random.nextInt(3)));
            case 1 -> new PlayerInput.SetHandling(anyHandling(random));
            case 2 -> new RefereeInput.Attack(1 + random.nextInt(2));
            case 3, 4, 5, 6, 7, 8 -> new PlayerInput.ReleaseAll();
            default -> random.nextBoolean() ? new PlayerInput.Press(button) : new PlayerInput.Release(button);
        };
    }
}
