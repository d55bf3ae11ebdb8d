package org.fangkuai.coach;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Move;
import org.fangkuai.engine.Position;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Keeper;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;

/** Plays chosen moves through the buttons, and keeps the replay. */
public final class Pupil {
    private final Recorder game;
    private final Bot bot;

    public Pupil(Opening opening) {
        game = new Recorder(Keeper.NONE.sign(), opening);
        bot = Bot.of(opening.setup(), Fingers.USUAL);
        awaitPiece();
    }

    /** From a board, and a queue that the seed continues. */
    public static Pupil at(Setup setup, String queue, String... rows) {
        List<Shape> shapes = WellText.parsePieces(queue, 100).stream()
                .map(setup.plan().rules().rotation()::spawnShape)
                .toList();
        return new Pupil(new Opening(setup, 1, new Position(WellText.parse(List.of(rows)), shapes, null, null, 0, 0)));
    }

    public Snapshot now() {
        return game.snapshot();
    }

    public List<Move> moves() {
        return bot.repertoire(now()).moves();
    }

    public Move botsMove(int steps) {
        return bot.decide(now(), Bot.Budget.steps(steps)).orElseThrow().move();
    }

    public boolean canPlay(Move move) {
        return bot.repertoire(now()).route(move).isPresent();
    }

    public Pupil play(Move move) {
        bot.repertoire(now())
                .route(move)
                .orElseThrow()
                .presses()
                .forEach(press -> game.apply(press.time(), press.input()));
        awaitPiece();
        return this;
    }

    /** Plays placements such as {@code "O 0,0 1,0 0,1 1,1"}, with a hold where it takes one. */
    public Pupil play(String... placements) {
        for (String placement : placements) {
            List<Cell> cells =
                    Cell.parseAll(placement.substring(2)).stream().sorted().toList();
            play(moves().stream()
                    .filter(move -> move.placement().cells().equals(cells))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(placement + " in " + WellText.format(now().well()))));
        }
        return this;
    }

    /** The cells that a move would cover, less those that it would uncover. */
    public int holesMadeBy(Move move) {
        return holes(now().well().with(move.placement()).withoutFullRows()) - holes(now().well());
    }

    public Replay replay() {
        return game.closed();
    }

    static int holes(Well well) {
        return IntStream.range(0, Well.WIDTH).map(well::heightOf).sum()
                - well.cells().size();
    }

    private void awaitPiece() {
        if (!game.isOver() && now().falling() == null) {
            game.advanceTo(now().spawnAt());
        }
    }
}
