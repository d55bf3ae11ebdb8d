package org.fangkuai.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;

/**
 * Computes finesse: the fewest key presses that take a Modern piece from its spawn to a placement on an empty board.
 * Drops are not counted.
 */
public final class Finesse {
    /** What counts as one press. */
    public enum Press {
        LEFT_WALL(Button.LEFT),
        RIGHT_WALL(Button.RIGHT),
        LEFT(Button.LEFT),
        RIGHT(Button.RIGHT),
        CW(Button.CW),
        CCW(Button.CCW),
        HALF(Button.HALF);

        private final Button button;

        Press(Button button) {
            this.button = button;
        }

        public Button button() {
            return button;
        }

        /** Whether the key is held until the piece is at the wall. */
        public boolean isHeld() {
            return this == LEFT_WALL || this == RIGHT_WALL;
        }
    }

    private static final RuleSet RULES = Modern.atLevelOne();
    private static final Map<List<Cell>, List<Press>> WITHOUT_180 = search(EnumSet.range(Press.LEFT_WALL, Press.CCW));
    private static final Map<List<Cell>, List<Press>> WITH_180 = search(EnumSet.allOf(Press.class));

    private Finesse() {}

    public static List<Press> shortest(Placement place, boolean withHalfTurns) {
        return requireNonNull((withHalfTurns ? WITH_180 : WITHOUT_180).get(onTheFloor(place)));
    }

    /** Returns every placement of a piece on the floor of an empty board, from left to right in each orientation. */
    public static List<Placement> places(Piece piece) {
        return RULES.rotation().shapesOf(piece).stream()
                .flatMap(shape -> IntStream.rangeClosed(0, Board.WIDTH - shape.width())
                        .mapToObj(column -> shape.covering(List.of(new Cell(column, 0)))))
                .collect(Collectors.toMap(
                        Placement::cells, place -> place, (first, duplicate) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    /** Finds the shortest presses for every placement with a breadth-first search. */
    private static Map<List<Cell>, List<Press>> search(Set<Press> presses) {
        Map<Placement, List<Press>> ways = new HashMap<>();
        Map<List<Cell>, List<Press>> shortest = new HashMap<>();
        Deque<Placement> open = new ArrayDeque<>();
        for (Piece piece : Piece.ALL) {
            open.add(RULES.rotation()
                    .spawnShape(piece)
                    .at(RULES.spawn().x(), RULES.spawn().y()));
            ways.put(open.getLast(), List.of());
        }
        while (!open.isEmpty()) {
            Placement from = open.remove();
            List<Press> way = requireNonNull(ways.get(from));
            shortest.putIfAbsent(onTheFloor(from), way);
            for (Press press : presses) {
                Placement moved = after(press, from);
                Placement to = moved.moved(0, from.y() - moved.y());
                if (!ways.containsKey(to)) {
                    ways.put(to, Stream.concat(way.stream(), Stream.of(press)).toList());
                    open.add(to);
                }
            }
        }
        return Map.copyOf(shortest);
    }

    private static Placement after(Press press, Placement from) {
        int columns = press.button.columns();
        if (columns == 0) {
            return RULES.rotation().attempts(from, press.button.quarterTurns(), KickStyle.SRS).stream()
                    .filter(Finesse::fits)
                    .findFirst()
                    .orElse(from);
        }
        Placement to = from;
        while (fits(to.moved(columns, 0)) && (press.isHeld() || to.equals(from))) {
            to = to.moved(columns, 0);
        }
        return to;
    }

    private static boolean fits(Placement place) {
        return RULES.bounds().fits(Board.EMPTY, place);
    }

    private static List<Cell> onTheFloor(Placement place) {
        return place.moved(0, -place.bottom()).cells();
    }
}
