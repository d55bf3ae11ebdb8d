package org.fangkuai.coach;

import java.util.List;
import java.util.stream.Collectors;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Replay;

/** Well-known openers, each with a queue that allows it and its placements in order. */
public record OpenerExample(String name, String queue, List<String> placements) {
    static final OpenerExample TKI = new OpenerExample(
            "TKI",
            "ILOZSJT" + "OSZILJT",
            List.of(
                    "I 3,0 4,0 5,0 6,0",
                    "L 0,0 1,0 0,1 0,2",
                    "O 8,0 9,0 8,1 9,1",
                    "Z 4,1 5,1 3,2 4,2",
                    "S 7,0 6,1 7,1 6,2",
                    "J 5,2 3,3 4,3 5,3",
                    "T 2,0 1,1 2,1 3,1"));

    /** The DT cannon, up to its T-spin double. */
    static final OpenerExample DT_CANNON = new OpenerExample(
            "DT cannon",
            "OJILTSZ" + "SJLTOIZ",
            List.of(
                    "O 0,0 1,0 0,1 1,1",
                    "J 3,0 4,0 5,0 3,1",
                    "I 6,0 7,0 8,0 9,0",
                    "L 4,1 5,1 6,1 6,2",
                    "T 7,1 8,1 9,1 8,2",
                    "S 9,2 8,3 9,3 8,4",
                    "Z 4,2 5,2 3,3 4,3",
                    "S 7,2 6,3 7,3 6,4",
                    "J 0,2 0,3 0,4 1,4",
                    "L 3,4 3,5 2,6 3,6",
                    "T 2,1 1,2 2,2 3,2"));

    /** Another way to build the DT cannon, with the roof first, continued through its T-spin triple. */
    public static final OpenerExample WHOLE_DT_CANNON = new OpenerExample(
            "DT cannon with its triple",
            "IOSJZTL" + "OJIZSTL" + "OTIJSZL",
            List.of(
                    "I 5,0 6,0 7,0 8,0",
                    "O 3,0 4,0 3,1 4,1",
                    "S 9,0 8,1 9,1 8,2",
                    "J 5,1 6,1 7,1 5,2",
                    "Z 6,2 7,2 5,3 6,3",
                    "T 4,2 3,3 4,3 4,4",
                    "L 3,4 3,5 2,6 3,6",
                    "O 0,0 1,0 0,1 1,1",
                    "J 0,2 0,3 0,4 1,4",
                    "I 9,2 9,3 9,4 9,5",
                    "Z 5,4 6,4 4,5 5,5",
                    "S 6,5 5,6 6,6 5,7",
                    "T 2,1 1,2 2,2 3,2",
                    "O 7,1 8,1 7,2 8,2",
                    "T 2,0 1,1 2,1 2,2"));

    static final OpenerExample PERFECT_CLEAR = new OpenerExample(
            "perfect clear",
            "ZJOTLSI" + "JOTSZLI",
            List.of(
                    "Z 7,0 8,0 6,1 7,1",
                    "J 0,0 1,0 2,0 0,1",
                    "O 1,1 2,1 1,2 2,2",
                    "T 9,0 8,1 9,1 9,2",
                    "L 0,2 0,3 1,3 2,3",
                    "S 7,2 8,2 8,3 9,3",
                    "I 3,0 4,0 5,0 6,0",
                    "O 4,0 5,0 4,1 5,1",
                    "J 3,0 3,1 3,2 4,2",
                    "T 6,0 5,1 6,1 7,1"));

    /** Returns this opener mirrored from left to right. */
    OpenerExample mirrored() {
        return new OpenerExample(
                name + ", mirrored",
                mirror(queue),
                placements.stream()
                        .map(placement -> mirror(placement.substring(0, 2))
                                + Cell.parseAll(placement.substring(2)).stream()
                                        .map(cell -> Board.WIDTH - 1 - cell.x() + "," + cell.y())
                                        .collect(Collectors.joining(" ")))
                        .toList());
    }

    public Replay playedIn(GameSetup setup) {
        return ScriptedPlayer.at(setup, queue)
                .play(placements.toArray(String[]::new))
                .replay();
    }

    private static String mirror(String letters) {
        return letters.chars()
                .mapToObj(letter -> Character.toString("IOTZSLJ ".charAt("IOTSZJL ".indexOf(letter))))
                .collect(Collectors.joining());
    }

    @Override
    public String toString() {
        return name;
    }
}
