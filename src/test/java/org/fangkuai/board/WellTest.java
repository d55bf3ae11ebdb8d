package org.fangkuai.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WellTest {
    @Test
    void fullRowsGoWhereverTheyLie() {
        Well well = WellText.parse(List.of(
                "X.........", //
                "XXXXXXXXXX",
                ".XXXXXXXXX",
                "XXXXXXXXXX"));

        assertThat(WellText.format(well.withoutFullRows())).containsExactly("X.........", ".XXXXXXXXX");
    }

    @Test
    void aBlockKeepsItsPieceWhenOthersJoinItsRow() {
        Well well = WellText.parse(List.of("t...#....Z")).with(List.of(new Cell(2, 0)), new Block(Piece.I, 7));

        assertThat(IntStream.range(0, Well.WIDTH)
                        .mapToObj(well.rows().get(0)::blockAt)
                        .flatMap(Optional::stream))
                .containsExactly(new Block(Piece.T, 0), new Block(Piece.I, 7), Block.GARBAGE, new Block(Piece.Z, 0));
    }

    @Test
    void emptyRowsOnTopAreNoPartOfTheStack() {
        Well well = WellText.parse(List.of("..........", "X.........", ".........."));

        assertThat(WellText.format(well)).containsExactly("X.........", "..........");
    }

    @Test
    void wallsAndFloorAreNotFreeButTheSkyIs() {
        assertThat(List.of(
                        Well.EMPTY.isFree(-1, 0),
                        Well.EMPTY.isFree(10, 0),
                        Well.EMPTY.isFree(0, -1),
                        Well.EMPTY.isFree(9, 99)))
                .containsExactly(false, false, false, true);
    }
}
