package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.GameConfig;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.rules.sets.RuleSetId;

/** Lets a test play a game in the notation of a scenario's {@code keys}, and read the board as text. */
public final class GameDriver {
    private final Game game;
    private final List<Event> events = new ArrayList<>();

    public GameDriver(Game game) {
        this.game = game;
        events.addAll(game.advanceTo(game.snapshot().time()));
    }

    public static GameDriver of(RuleSet rules, Handling handling, String queue, String... rows) {
        List<Shape> shapes = queue.chars()
                .mapToObj(letter -> rules.rotation().spawnShape(Piece.valueOf(Character.toString(letter))))
                .toList();
        return new GameDriver(Game.start(
                new GameConfig(rules, Goal.ENDLESS, 0, 0, Difficulty.EASY, handling, 0),
                new StartingPosition(BoardText.parse(List.of(rows)), shapes, null, null, 0, 0)));
    }

    public static GameDriver modern(String queue, String... rows) {
        return of(Modern.rules(1), Handling.DEFAULT, queue, rows);
    }

    public static GameDriver classic(String queue, String... rows) {
        return of(RuleSetId.CLASSIC.defaultRules(), Handling.DEFAULT, queue, rows);
    }

    /** Returns a mode's setup. The options are alternating keys and values. */
    public static GameSetup setup(String mode, String... options) {
        OptionValues choices = OptionValues.NONE;
        for (int index = 0; index < options.length; index += 2) {
            choices = choices.with(options[index], options[index + 1]);
        }
        return new GameSetup(Modes.named(mode), choices, OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT);
    }

    public static GameDriver mode(String mode, String... options) {
        return new GameDriver(setup(mode, options).gameStart(1).newGame());
    }

    public GameDriver keys(String keys) {
        for (Step step : Step.parseAll(keys)) {
            if (step instanceof Step.Act act) {
                act.inputs().forEach(this::input);
            } else if (step instanceof Step.Wait wait) {
                events.addAll(game.advanceTo(now().time() + Time.millis(wait.millis())));
            } else if (now().falling() == null) {
                events.addAll(game.advanceTo(now().spawnAt()));
            }
        }
        return this;
    }

    public GameDriver input(Input input) {
        events.addAll(game.apply(now().time(), input));
        return this;
    }

    public Snapshot now() {
        return game.snapshot();
    }

    public List<Event> events() {
        return events;
    }

    public <E extends Event> List<E> events(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Placement piece() {
        return now().piece().orElseThrow();
    }

    public List<String> rows() {
        return BoardText.format(now().board());
    }
}
