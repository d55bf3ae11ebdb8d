package org.fangkuai.exchange.imported;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.Step;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Spin;
import org.jspecify.annotations.Nullable;

/** Collects the steps of one board while a simulator plays it. */
public final class LogWriter {
    private final List<Step> steps = new ArrayList<>();
    private @Nullable Placement falling;
    private long time;
    private int incoming;
    private int pieces;

    /** Sets the time of the steps that follow. An earlier time is ignored. */
    public void advanceTo(long moment) {
        time = Math.max(time, moment);
    }

    public void pressed(Button button) {
        steps.add(new Step.Pressed(time, button));
    }

    public void spawned(Placement piece) {
        falling = piece;
        steps.add(new Step.Spawned(time, piece));
    }

    /** Records where the falling piece is, unless it was there already. */
    public void moved(Placement to) {
        if (!to.equals(falling)) {
            falling = to;
            steps.add(new Step.Moved(time, to));
        }
    }

    public void hardDropped(Placement to) {
        falling = to;
        steps.add(new Step.HardDropped(time, to));
    }

    public void held() {
        steps.add(new Step.Held(time));
    }

    public void locked(Spin spin, long score, int attack, int sent) {
        if (++pieces > Limits.PIECES_PER_GAME) {
            throw Limits.tooManyPieces();
        }
        steps.add(new Step.Locked(time, spin, score, attack, sent));
    }

    public void incoming(int rows) {
        if (rows != incoming) {
            incoming = rows;
            steps.add(new Step.Incoming(time, rows));
        }
    }

    public void linesLeft(int lines) {
        steps.add(new Step.LinesLeft(time, lines));
    }

    /** Records that a row rises, and returns the board with it. */
    public Board raise(Board board, Row row) {
        steps.add(new Step.Rose(time, row));
        return board.raisedBy(row);
    }

    /** Records that cells vanish, and returns the board without them. */
    public Board lose(Board board, List<Cell> cells) {
        if (cells.isEmpty()) {
            return board;
        }
        steps.add(new Step.CellsLost(time, cells));
        return board.without(cells);
    }

    /** Records that the cells above a height vanish, and returns the board without them. */
    public Board crop(Board board, int height) {
        return board.height() <= height
                ? board
                : lose(
                        board,
                        board.cells().stream()
                                .filter(cell -> cell.y() >= height)
                                .toList());
    }

    public void ended(Outcome outcome, long score) {
        steps.add(new Step.Ended(time, outcome, score));
    }

    /**
     * Returns the log of a game that has ended.
     *
     * @param identity text that only this game has. It becomes the game's id, which is thus the same at every reading.
     */
    public BoardLog toLog(GameSetup setup, List<Piece> dealt, Player player, long playedAt, String identity) {
        String whole = String.join(" ", identity, player.id(), playedAt + " " + time + " " + steps.size());
        long id = UUID.nameUUIDFromBytes(whole.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
        return new BoardLog(new ReplayInfo(id, player.name(), playedAt), setup.gameStart(id), dealt, steps);
    }
}
