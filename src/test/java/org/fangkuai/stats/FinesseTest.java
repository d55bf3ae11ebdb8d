package org.fangkuai.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinesseTest {
    @ParameterizedTest
    @CsvSource({
        "O, NESW, 1 2 2 1 0 1 2 2 1",
        "I, NS, 1 2 1 0 1 2 1",
        "I, EW, 2 2 2 2 1 1 2 2 2 2",
        "SZ, NS, 1 2 1 0 1 2 2 1",
        "SZ, EW, 2 2 2 1 1 2 3 2 2",
        "JLT, N, 1 2 1 0 1 2 2 1",
        "JLT, E, 2 2 3 2 1 2 3 3 2",
        "JLT, S, 3 4 3 2 3 4 4 3",
        "JLT, W, 2 3 2 1 2 3 3 2 2"
    })
    void theMinimumIsThatOfTheTable(String pieces, String facings, String byColumn) {
        for (Piece piece : BoardText.parsePieces(pieces, 7)) {
            for (char facing : facings.toCharArray()) {
                Shape shape = piece.facing(Orientation.values()["NESW".indexOf(facing)]);
                assertThat(IntStream.rangeClosed(0, Board.WIDTH - shape.width())
                                .mapToObj(column -> shape.covering(List.of(new Cell(column, 5))))
                                .map(place -> String.valueOf(
                                        Finesse.shortest(place, false).size()))
                                .collect(Collectors.joining(" ")))
                        .as("%s %s", piece, facing)
                        .isEqualTo(byColumn);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"SRS, false", "SRS_PLUS, false", "SRS, true"})
    void theShortestPressesReachEveryPlaceWithoutAFault(KickStyle kicks, boolean halfTurns) {
        for (Piece piece : Piece.ALL) {
            for (Placement place : Finesse.places(piece)) {
                String keys = Finesse.shortest(place, halfTurns).stream()
                        .map(press ->
                                (press.isHeld() ? "+%1$s 400ms -%1$s " : "%s ").formatted(Names.of(press.button())))
                        .collect(Collectors.joining());
                GameDriver play = GameDriver.of(Modern.rules(1), Handling.of(167, 33, kicks), piece.name())
                        .keys(keys + "drop");

                assertThat(play.now().board().cells()).as(keys).isEqualTo(place.cells());
                assertThat(faults(play)).as(keys).isZero();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "left left left drop, 2",
        "left right drop, 2",
        "cw cw cw drop, 2",
        "cw cw drop, 0",
        "half drop, 0",
        "half half drop, 2",
        "down down drop, 0",
        "left left hold left drop, 0",
        "left right drop left right drop, 4",
        "+left 300ms drop 300ms drop, 0"
    })
    void finesseFaultsAreCounted(String keys, int extra) {
        assertThat(faults(GameDriver.modern("TJL").keys(keys))).isEqualTo(extra);
    }

    @Test
    void aTuckIsNotJudged() {
        GameDriver play = GameDriver.modern("O", "XXXX......", "..........", "..........")
                .keys("+down 1000ms -down left left left drop");

        assertThat(play.rows()).endsWith(".XX.......");
        assertThat(faults(play)).isZero();
    }

    private static int faults(GameDriver play) {
        return Statistics.NONE.after(play.events()).finesse().faults();
    }
}
