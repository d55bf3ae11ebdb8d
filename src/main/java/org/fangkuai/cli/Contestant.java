package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.util.OptionalInt;
import org.fangkuai.engine.Counters;
import org.fangkuai.session.players.Duel;
import org.fangkuai.session.players.ExternalBot;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/** One program of a series of duels, and its totals. It keeps running from game to game, unless it forfeits one. */
final class Contestant implements AutoCloseable {
    private final String command;
    private final ExternalBot.Patience patience;
    private @Nullable ExternalBot program;
    private long wins;
    private long draws;
    private long pieces;
    private long attack;

    Contestant(String command, long thinkMillis) {
        this.command = command;
        patience = new ExternalBot.Patience(
                ExternalBot.Patience.DEFAULT.startMillis(), ExternalBot.Patience.DEFAULT.answerMillis(), thinkMillis);
    }

    String command() {
        return command;
    }

    /** Returns the running program. One that cannot be started is bad input, and no lost game. */
    ExternalBot ready() {
        ExternalBot running = program;
        if (running != null) {
            return running;
        }
        ExternalBot started = new ExternalBot(command, patience, Duel.setup(), Duel.AT_ONCE);
        program = started;
        try {
            started.prepare();
        } catch (BadInputException error) {
            throw error.in(command);
        }
        return started;
    }

    void count(Duel.Result result, int seat) {
        Counters counters = result.end().board(seat).counters();
        wins += result.winner().equals(OptionalInt.of(seat)) ? 1 : 0;
        draws += result.winner().isEmpty() ? 1 : 0;
        pieces += counters.pieces();
        attack += counters.attack();
        if (result.forfeit().filter(forfeit -> forfeit.seat() == seat).isPresent()) {
            close();
        }
    }

    JsonObject toJson() {
        JsonObject totals = new JsonObject();
        totals.addProperty("command", command);
        totals.addProperty("wins", wins);
        totals.addProperty("draws", draws);
        totals.addProperty("pieces", pieces);
        totals.addProperty("attack", attack);
        return totals;
    }

    Message toMessage() {
        return Message.of("cli.duel.result", command, wins, draws, pieces, attack);
    }

    @Override
    public void close() {
        if (program != null) {
            program.close();
        }
        program = null;
    }
}
