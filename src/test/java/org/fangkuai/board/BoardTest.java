package org.fangkuai.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Test
    void fullRowsAreRemovedAtAnyHeight() {
        Board board = BoardText.parse(List.of(
                "X.........", //
                "XXXXXXXXXX",
                ".XXXXXXXXX",
                "XXXXXXXXXX"));

        assertThat(BoardText.format(board.withoutFullRows())).containsExactly("X.........", ".XXXXXXXXX");
    }

    @Test
    void aBlockKeepsItsPieceWhenOthersJoinItsRow() {
        Board board = BoardText.parse(List.of("t...#....Z")).with(List.of(new Cell(2, 0)), new Block(Piece.I, 7));

        assertThat(IntStream.range(0, Board.WIDTH)
                        .mapToObj(board.rows().get(0)::blockAt)
                        .flatMap(Optional::stream))
                .containsExactly(new Block(Piece.T, 0), new Block(Piece.I, 7), Block.GARBAGE, new Block(Piece.Z, 0));
    }

    @Test
    void emptyRowsOnTopAreNoPartOfTheStack() {
        Board board = BoardText.parse(List.of("..........", "X.........", ".........."));

        assertThat(BoardText.format(board)).containsExactly("X.........", "..........");
    }

    @Test
    void wallsAndFloorAreNotFreeButCellsAboveTheStackAre() {
        assertThat(List.of(
                        Board.EMPTY.isFree(-1, 0),
                        Board.EMPTY.isFree(10, 0),
                        Board.EMPTY.isFree(0, -1),
                        Board.EMPTY.isFree(9, 99)))
                .containsExactly(false, false, false, true);
    }
}
