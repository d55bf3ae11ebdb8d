package org.fangkuai.history;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fangkuai.mode.Opponent;
import org.fangkuai.replay.Entrant;
import org.fangkuai.text.Names;

/**
 * Converts the entrants of a round in a room to the column {@code opponents}, where other rounds have only names. Each
 * entrant is a line with tabs between its fields, and no name has a tab.
 */
final class EntrantRows {
    private static final String TAB = "\t";

    private EntrantRows() {}

    static String write(List<Entrant> entrants) {
        return entrants.stream()
                .map(entrant -> String.join(
                        TAB,
                        Integer.toString(entrant.id()),
                        Integer.toString(entrant.place()),
                        entrant.bot().map(Names::of).orElse(""),
                        entrant.name()))
                .collect(Collectors.joining("\n"));
    }

    static boolean isEntrant(String line) {
        return line.contains(TAB);
    }

    static Entrant read(String line) {
        String[] fields = line.split(TAB, -1);
        return new Entrant(
                Integer.parseInt(fields[0]),
                fields[3],
                fields[2].isEmpty() ? Optional.empty() : Optional.of(Names.parse(fields[2], Opponent.class)),
                Integer.parseInt(fields[1]));
    }
}
