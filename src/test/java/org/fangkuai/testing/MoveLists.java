package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.replay.BoardLog;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Step;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.rules.SevenBag;

/** Creates games as another program would supply them: pieces and placements, without key presses. */
public final class MoveLists {
    private MoveLists() {}

    /** Only the pieces, the garbage, and where and when each piece spawned and locked are taken from the replay. */
    public static MoveList of(Replay replay) {
        return new MoveList(
                IntStream.range(0, replay.gameStart().setup().spec().seats().count())
                        .mapToObj(seat -> log(replay, seat))
                        .toList());
    }

    private static BoardLog log(Replay replay, int seat) {
        Snapshot end = replay.end().state().board(seat);
        List<Step> steps = new ArrayList<>();
        Board board = Board.EMPTY;
        for (PlayedMove move : replay.moves(seat)) {
            Snapshot seen = move.before().game();
            long spawnedAt = seen.time();
            for (int y = seen.board().height() - board.height() - 1; y >= 0; y--) {
                steps.add(new Step.Rose(spawnedAt, seen.board().rows().get(y)));
            }
            steps.add(new Step.Incoming(spawnedAt, move.before().incoming()));
            steps.add(new Step.Spawned(spawnedAt, seen.piece().orElseThrow()));
            steps.addAll(lock(move, move.lock().time()));
            board = move.lock().lock().board();
        }
        steps.add(new Step.Ended(
                end.time(),
                Objects.requireNonNullElse(end.outcome(), Outcome.ENDED),
                end.counters().score()));
        return new BoardLog(replay.info(), replay.gameStart(), pieces(replay, end), steps);
    }

    private static List<Step> lock(PlayedMove move, long time) {
        List<Step> steps = new ArrayList<>();
        Placement piece = move.lock().piece();
        if (move.played().hold()) {
            steps.add(new Step.Held(time));
            steps.add(new Step.Spawned(time, piece));
        }
        Counters after = move.countersAfter();
        int attack = after.attack() - move.before().counters().attack();
        steps.add(new Step.HardDropped(time, piece));
        steps.add(new Step.Locked(
                time, move.played().spin(), after.score(), attack, move.lock().sent()));
        return steps;
    }

    private static List<Piece> pieces(Replay replay, Snapshot end) {
        SeededRandom random = SeededRandom.of(replay.gameStart().seed(), SeededRandom.Stream.PIECES);
        RotationSystem rotation = end.rules().rotation();
        return Stream.iterate(
                        SevenBag.FULL.deal(rotation, random),
                        deal -> deal.rest().deal(rotation, random))
                .limit(7L * (end.counters().pieces() / 7 + 3))
                .map(deal -> deal.shape().piece())
                .toList();
    }
}
