package org.fangkuai.ui.modes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;

/** Finds the tile that a key leads to. Left and Right follow the order of the tiles, and Up and Down their layout. */
final class TileKeys {
    private TileKeys() {}

    /** Returns empty for a key that does not move, and the same tile at an edge. */
    static <T extends Node> Optional<T> target(List<T> tiles, T from, KeyCode key) {
        int index = tiles.indexOf(from);
        return switch (key) {
            case LEFT -> Optional.of(tiles.get(Math.max(0, index - 1)));
            case RIGHT -> Optional.of(tiles.get(Math.min(tiles.size() - 1, index + 1)));
            case HOME -> Optional.of(tiles.get(0));
            case END -> Optional.of(tiles.get(tiles.size() - 1));
            case UP -> Optional.of(inNextRow(tiles, from, -1));
            case DOWN -> Optional.of(inNextRow(tiles, from, 1));
            default -> Optional.empty();
        };
    }

    private static <T extends Node> T inNextRow(List<T> tiles, T from, int direction) {
        Point2D start = from.localToScene(0, 0);
        ToDoubleFunction<T> ahead = tile -> direction * (tile.localToScene(0, 0).getY() - start.getY());
        ToDoubleFunction<T> aside = tile -> Math.abs(tile.localToScene(0, 0).getX() - start.getX());
        return tiles.stream()
                .filter(tile -> ahead.applyAsDouble(tile) >= 1)
                .min(Comparator.comparingDouble(ahead).thenComparingDouble(aside))
                .orElse(from);
    }
}
