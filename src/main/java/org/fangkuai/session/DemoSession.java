package org.fangkuai.session;

import java.util.List;
import java.util.function.LongSupplier;
import org.fangkuai.bot.Bot;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotFactory;
import org.fangkuai.session.players.BotPlayer;

/** A game that the bot plays. The game waits while the bot is thinking, so the bot plays equally well at any speed. */
public final class DemoSession extends WatchedSession {
    private final BotFactory botFactory;
    private final LongSupplier seeds;

    private List<BotPlayer> players = List.of();
    private Recorder game;
    private ModeSpec spec;
    private long time;

    public DemoSession(BotFactory botFactory, LongSupplier seeds, GameSetup setup) {
        this.botFactory = botFactory;
        this.seeds = seeds;
        game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(0));
        spec = setup.spec();
    }

    /** Sets up a new game, paused at its start. The bot uses the default handling instead of the player's. */
    public void load(GameSetup wanted) {
        GameSetup setup =
                wanted.with(wanted.mode().withBotsOnly(wanted.choices())).with(Handling.DEFAULT);
        game = new Recorder(ReplayInfos.now(Bot.NAME), setup.gameStart(seeds.getAsLong()));
        game.unrank();
        spec = setup.spec();
        players = botFactory.demo(game.gameStart());
        time = 0;
        pause();
    }

    public Replay replay() {
        return game.finalReplay();
    }

    @Override
    public ViewState view() {
        return ViewState.watched(
                game.gameStart(), spec, isMoving(), game.state(), game.statistics(), time, recent.events());
    }

    @Override
    void restartIfOver() {
        if (game.isOver()) {
            load(game.gameStart().setup());
        }
    }

    @Override
    boolean advanceBy(long step) {
        long until = time + step;
        List<SeatEvent> events = BotPlayer.advance(game, players, until, /* waits= */ true);
        time = game.isOver() ? until : game.time();
        recent.fade(time);
        events.forEach(event -> recent.add(time, event));
        return time < game.time() + Time.SECOND;
    }
}
