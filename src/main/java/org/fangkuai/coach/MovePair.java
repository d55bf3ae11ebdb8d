package org.fangkuai.coach;

import org.fangkuai.bot.search.BeamSearch;
import org.fangkuai.mode.Strategy;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Spin;

/** A played move and a better one, each with the line that follows it, and what the game is played for. */
record MovePair(
        PlayedMove move,
        Strategy goal,
        Continuation playedLine,
        Continuation betterLine,
        boolean finishesSooner,
        boolean spinWasReady) {
    /** With the stack and the waiting garbage above this share of the board, staying alive comes before any bonus. */
    private static final double DANGER = 0.7;

    static MovePair of(PlayedMove move, LegalMoves legal, Strategy goal, MoveRater.Comparison found) {
        BeamSearch.Line own = found.played();
        BeamSearch.Line best = found.other();
        return new MovePair(
                move,
                goal,
                Continuation.of(move.position(), own.moves()),
                Continuation.of(move.position(), best.moves()),
                best.finishes()
                        && (!own.finishes() || best.moves().size() < own.moves().size()),
                legal.moves().stream()
                        .anyMatch(other -> other.spin() == Spin.FULL
                                && move.position().lock(other).clear().lines() > 1));
    }

    Position position() {
        return move.position();
    }

    PlacementAnalysis played() {
        return playedLine.first();
    }

    PlacementAnalysis better() {
        return betterLine.first();
    }

    boolean wantsSpins() {
        return (goal == Strategy.ATTACK || goal == Strategy.SCORE)
                && position().rules().scoring().hasSpins();
    }

    boolean wantsQuads() {
        return goal == Strategy.ATTACK || goal == Strategy.SCORE || goal == Strategy.QUADS;
    }

    boolean isInDanger() {
        return position().board().height() + move.before().incoming()
                > DANGER * position().rules().bounds().visibleRows();
    }
}
