package org.fangkuai.exchange.tetrio;

import org.fangkuai.engine.Outcome;
import org.fangkuai.exchange.imported.BagQueue;
import org.fangkuai.exchange.imported.LogWriter;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.rules.RuleSet;

/** Plays one player's events, frame by frame. The events hold the garbage too, so no other board is needed. */
final class Simulator {
    private final StoredGame game;
    private final GameSetup setup;
    private final LogWriter log = new LogWriter();
    private final BagQueue queue;
    private final Playfield field;
    private final Controller controller;
    private int frame;
    private double subframe;

    /** Some rules changed without a new version of the engine, so the simulator needs the date. */
    Simulator(StoredGame game, GameSetup setup, long rulesDate) {
        this.game = game;
        this.setup = setup;
        GameOptions options = game.options();
        RuleSet rules = setup.spec().rules();
        Speed speed = new Speed(options);
        queue = Lehmer.pieces(options.seed(), options.goodStart());
        field = new Playfield(options, rules, speed, log, rulesDate);
        controller = new Controller(options, rules, speed, field, queue, log);
    }

    /** Plays the game to its end, and returns its totals. */
    Totals play() {
        for (GameEvent event : game.events()) {
            finishFramesUntil(event.frame());
            if (event instanceof GameEvent.Key key && key.subframe() > subframe) {
                advanceTo(key.subframe());
            }
            if (!field.isOver()) {
                apply(event);
            }
        }
        // The piece that loses a game may lock in the rest of the last frame.
        finishFramesUntil(game.lastFrame() + (game.ending() == Ending.TOP_OUT ? 1 : 0));
        // TETR.IO stops its clock in the frame after a goal is reached, and that is the time that a player knows.
        if (!field.isOver() || game.ending() == Ending.GOAL) {
            log.advanceTo(Frames.toTime(game.frames() + (field.isOver() ? subframe : 0)));
        }
        return field.totals();
    }

    /** Returns what happened in the game that was played. */
    BoardLog log(Outcome outcome, Player player, long playedAt) {
        log.ended(outcome, field.score());
        return log.toLog(
                setup,
                queue.dealt(),
                player,
                playedAt,
                "tetrio " + game.options().seed());
    }

    private void apply(GameEvent event) {
        if (event instanceof GameEvent.Key key) {
            controller.apply(key, frame);
        } else if (event instanceof GameEvent.Attack attack) {
            field.receive(attack);
        } else if (event instanceof GameEvent.Confirmation confirmation) {
            field.confirm(confirmation);
        }
    }

    private void finishFramesUntil(int target) {
        while (frame < target && !field.isOver()) {
            advanceTo(1);
            frame++;
            subframe = 0;
            field.startFrame(frame);
        }
    }

    private void advanceTo(double later) {
        if (!field.isOver()) {
            log.advanceTo(Frames.toTime(frame + later));
            controller.advance(later - subframe, frame);
            subframe = later;
        }
    }
}
