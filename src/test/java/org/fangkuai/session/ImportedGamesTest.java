package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.replay.MoveList;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.TetrioFiles;
import org.junit.jupiter.api.Test;

class ImportedGamesTest {
    @Test
    void thePiecesThatReallyCameNextFollowThePreviewsWhetherOrNotAPieceIsFalling() {
        MoveList round = (MoveList)
                ReplayReader.read(TetrioFiles.match()).rounds().get(0).game();
        List<Piece> real = round.seats().get(0).pieces();
        SeekIndex index = new SeekIndex(round);
        long step = Time.millis(100);
        List<Snapshot> moments = LongStream.rangeClosed(0, round.length() / step + 1)
                .mapToObj(count -> index.at(count * step).state().board(0))
                .filter(moment -> moment.pieceQueue().source().count() < real.size())
                .toList();

        assertThat(moments).extracting(moment -> moment.piece().isPresent()).contains(true, false);
        assertThat(moments).allSatisfy(moment -> {
            int visible = moment.pieceQueue().pieces().size() + (moment.piece().isPresent() ? 1 : 0);
            assertThat(ImportedGames.positionAt(round, moment).queue().stream().skip(visible))
                    .containsExactlyElementsOf(
                            real.subList(moment.pieceQueue().source().count(), real.size()));
        });
    }
}
