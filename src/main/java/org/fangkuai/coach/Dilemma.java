package org.fangkuai.coach;

import java.util.List;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Outlook;
import org.fangkuai.bot.Repertoire;
import org.fangkuai.engine.Draft;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Timing;

/** What a player could see and do when a piece came. */
record Dilemma(Outlook outlook, List<Move> moves, Repertoire repertoire) {
    /** On a console the keys that are held decide what is in reach. Elsewhere they only get in the way of a route. */
    static Dilemma of(Snapshot game, Bot bot) {
        Snapshot afresh = Draft.of(game).start().snapshot();
        Repertoire repertoire =
                bot.repertoire(game.rules().timing() instanceof Timing.Framed || afresh.isOver() ? game : afresh);
        return new Dilemma(Outlook.of(game.asSeen(), repertoire.mobility()), repertoire.movesByHand(), repertoire);
    }

    /** Whether presses have been found that make a move. */
    boolean allows(Move move) {
        return repertoire.route(move).isPresent();
    }
}
