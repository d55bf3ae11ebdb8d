package org.fangkuai.coach;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.ReplaySink;

/** Plays chosen moves through the buttons, and keeps the replay. */
public final class ScriptedPlayer {
    private final Recorder game;
    private final Bot bot;

    public ScriptedPlayer(GameStart gameStart) {
        game = new Recorder(ReplaySink.NONE.newInfo(), gameStart);
        bot = Bot.of(gameStart.setup(), InputSpeed.DEFAULT);
        awaitPiece();
    }

    /** Starts from a given board and queue. The pieces after the queue come from the seed. */
    public static ScriptedPlayer at(GameSetup setup, String queue, String... rows) {
        List<Shape> shapes = BoardText.parsePieces(queue, 100).stream()
                .map(setup.spec().rules().rotation()::spawnShape)
                .toList();
        return new ScriptedPlayer(new GameStart(
                setup, 1, new StartingPosition(BoardText.parse(List.of(rows)), shapes, null, null, 0, 0)));
    }

    public Snapshot now() {
        return game.snapshot();
    }

    public List<Move> moves() {
        return bot.pathfinder(now()).moves();
    }

    public Move botsMove(int steps) {
        return bot.decide(now(), Bot.Budget.steps(steps)).orElseThrow().move();
    }

    public boolean canPlay(Move move) {
        return bot.pathfinder(now()).route(move).isPresent();
    }

    public ScriptedPlayer play(Move move) {
        bot.pathfinder(now())
                .route(move)
                .orElseThrow()
                .presses()
                .forEach(press -> game.apply(press.time(), press.input()));
        awaitPiece();
        return this;
    }

    /** Plays placements such as {@code "O 0,0 1,0 0,1 1,1"}, using hold where necessary. */
    public ScriptedPlayer play(String... placements) {
        for (String placement : placements) {
            List<Cell> cells =
                    Cell.parseAll(placement.substring(2)).stream().sorted().toList();
            play(moves().stream()
                    .filter(move -> move.placement().cells().equals(cells))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(placement + " in " + BoardText.format(now().board()))));
        }
        return this;
    }

    /** The cells that a move would cover, less those that it would uncover. */
    public int holesMadeBy(Move move) {
        return holes(now().board().with(move.placement()).withoutFullRows()) - holes(now().board());
    }

    public Replay replay() {
        return game.finalReplay();
    }

    static int holes(Board board) {
        return IntStream.range(0, Board.WIDTH).map(board::heightOf).sum()
                - board.cells().size();
    }

    private void awaitPiece() {
        if (!game.isOver() && now().falling() == null) {
            game.advanceTo(now().spawnAt());
        }
    }
}
