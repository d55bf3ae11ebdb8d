package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Conditions;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Position;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.Step;
import org.fangkuai.mode.Choices;
import org.fangkuai.mode.Modes;
import org.fangkuai.mode.Setup;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Modern;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Time;

/** A game that a test plays with the words of a scenario's {@code keys}, and reads as text. */
public final class Play {
    private final Game game;
    private final List<Event> events = new ArrayList<>();

    public Play(Game game) {
        this.game = game;
        events.addAll(game.advanceTo(game.snapshot().time()));
    }

    public static Play of(RuleSet rules, Handling handling, String queue, String... rows) {
        List<Shape> shapes = queue.chars()
                .mapToObj(letter -> rules.rotation().spawnShape(Piece.valueOf(Character.toString(letter))))
                .toList();
        return new Play(Game.start(
                new Conditions(rules, Goal.ENDLESS, 0, 0, Difficulty.EASY, handling),
                new Position(WellText.parse(List.of(rows)), shapes, null, null, 0, 0)));
    }

    public static Play modern(String queue, String... rows) {
        return of(Modern.rules(1), Handling.DEFAULT, queue, rows);
    }

    public static Play classic(String queue, String... rows) {
        return of(Family.CLASSIC.usualRules(), Handling.DEFAULT, queue, rows);
    }

    /** A mode's setup, with options given as key and value in turn. */
    public static Setup setup(String mode, String... options) {
        Choices choices = Choices.NONE;
        for (int index = 0; index < options.length; index += 2) {
            choices = choices.with(options[index], options[index + 1]);
        }
        return new Setup(Modes.named(mode), choices, OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT);
    }

    public static Play mode(String mode, String... options) {
        return new Play(setup(mode, options).opening(1).startAlone());
    }

    public Play keys(String keys) {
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

    public Play input(Input input) {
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
        return WellText.format(now().well());
    }
}
