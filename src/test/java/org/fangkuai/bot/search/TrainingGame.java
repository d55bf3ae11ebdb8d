package org.fangkuai.bot.search;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.sets.Modern;

/** An endless series of games under the Modern rules, in which an opponent's garbage comes at random. */
final class TrainingGame {
    static final RuleSet RULES = Modern.atLevelOne();

    private static final int PIECES_PER_GAME = 200;
    private static final int PIECES_AFTER_SETUP = 12;
    private static final int[] ATTACKS = {1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7, 10};

    /** The chance of an attack after each piece. Each game has one of these. */
    private static final double[] PRESSURES = {0, 0.06, 0.12, 0.18};

    private final SeededRandom random;
    private final boolean hasOpponent;
    private Position position;
    private double pressure;
    private int incoming;
    private int piecesLeft;

    long pieces;
    long attack;
    long triples;
    long topOuts;

    TrainingGame(long seed, boolean hasOpponent) {
        this.hasOpponent = hasOpponent;
        random = new SeededRandom(seed);
        restart();
    }

    VisibleState visible() {
        return new VisibleState(position, incoming, 0, new MovementLimit.Free());
    }

    void play(Move move) {
        LineClear clear = position.lock(move).clear();
        int sent = RULES.scoring().attack(clear);
        pieces++;
        triples += clear.lines() == 3 && clear.spin() == Spin.FULL ? 1 : 0;
        attack += sent;
        incoming = Math.max(0, incoming - sent);
        position = position.play(move);
        position = Dealer.refill(position, random);
        // Half of the attacks are seen waiting. The others rise unannounced, as they do for an outside bot.
        boolean attacked = random.nextInt(1000) < 1000 * pressure;
        boolean announced = random.nextInt(2) == 0;
        int rows = attacked ? ATTACKS[random.nextInt(ATTACKS.length)] : 0;
        incoming += announced ? 0 : rows;
        if (clear.lines() == 0) {
            raiseGarbage();
        }
        incoming += announced ? rows : 0;
        if (--piecesLeft == 0) {
            restart();
        }
    }

    void topOut() {
        topOuts++;
        restart();
    }

    private void restart() {
        boolean fromSetup = random.nextInt(4) > 0;
        position = Position.of(RULES, fromSetup ? TripleSetups.random(random) : Board.EMPTY, List.of());
        piecesLeft = fromSetup ? PIECES_AFTER_SETUP : PIECES_PER_GAME;
        pressure = hasOpponent ? PRESSURES[random.nextInt(PRESSURES.length)] : 0;
        incoming = 0;
        position = Dealer.refill(position, random);
    }

    private void raiseGarbage() {
        Board board = position.board();
        Row row = Row.garbage(random.nextInt(Board.WIDTH));
        for (int risen = 0; risen < RULES.garbage().maxPerLock() && incoming > 0; risen++, incoming--) {
            board = board.raisedBy(row);
        }
        position = new Position(
                RULES, board, position.queue(), position.held(), position.comboState(), position.randomiser());
    }
}
