package org.fangkuai.history;

import java.util.Optional;

/** Which games to list, and in what order. */
public record GameQuery(Optional<String> mode, Optional<Ending> ending, Order order, boolean descending) {
    public static final GameQuery NEWEST_FIRST =
            new GameQuery(Optional.empty(), Optional.empty(), Order.PLAYED_AT, true);

    /** The sort orders. */
    public enum Order {
        PLAYED_AT("played_at"),
        CATEGORY("category"),
        ENDING("listed_ending"),
        SCORE("total_score"),
        LINES("total_lines"),
        LEVEL("level"),
        ELAPSED("total_elapsed"),
        NAME("name");

        private final String column;

        Order(String column) {
            this.column = column;
        }

        String column() {
            return column;
        }
    }

    public GameQuery withMode(Optional<String> other) {
        return new GameQuery(other, ending, order, descending);
    }

    public GameQuery withEnding(Optional<Ending> other) {
        return new GameQuery(mode, other, order, descending);
    }

    public GameQuery sorted(Order by, boolean downward) {
        return new GameQuery(mode, ending, by, downward);
    }
}
