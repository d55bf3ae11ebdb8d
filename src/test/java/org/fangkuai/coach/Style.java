package org.fangkuai.coach;

import org.fangkuai.board.Board;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;

/** Ways to play Zen that a coach has to tell apart. */
public enum Style {
    /** Keeps the stack flat and low, without holes, and so clears mostly singles. */
    FLAT,
    /** Stacks beside a well for quads, and makes no spins. */
    QUADS,
    /** The weighted features for attack, with a deep search. */
    STRONG,
    /** The bot at its full strength. It shares a network with the coach, so it says least about the coach. */
    BOT;

    private static final int STEPS = 2000;

    public Replay play(long seed, int pieces) {
        GameSetup zen = GameDriver.setup("zen");
        return switch (this) {
            case FLAT -> WellStacker.play(zen, seed, WellStacker.NO_WELL, pieces);
            case QUADS -> WellStacker.play(zen, seed, Board.WIDTH - 1, pieces);
            case STRONG ->
                play(
                        zen,
                        seed,
                        pieces,
                        new Bot(zen.spec().rules(), KickStyle.SRS, Evaluators.of(Strategy.ATTACK), InputSpeed.DEFAULT));
            case BOT -> play(zen, seed, pieces, Bot.of(zen, InputSpeed.DEFAULT));
        };
    }

    private static Replay play(GameSetup setup, long seed, int pieces, Bot bot) {
        Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(seed));
        SelfPlay.play(game, bot, () -> Bot.Budget.steps(STEPS), pieces);
        return game.finalReplay();
    }
}
