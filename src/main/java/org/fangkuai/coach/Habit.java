package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One kind of fault, summed over moves or over games.
 *
 * @param count how many moves had the fault
 * @param cost what they cost together
 */
public record Habit(Fault fault, int count, Cost cost) {
    /** Adds up the habits that have the same fault, and returns them with the costliest first. */
    public static List<Habit> merge(Stream<Habit> habits) {
        return habits
                .collect(Collectors.toMap(Habit::fault, habit -> habit, Habit::plus, TreeMap::new))
                .values()
                .stream()
                .sorted(Comparator.comparingDouble(habit -> -habit.cost.amount()))
                .toList();
    }

    private Habit plus(Habit other) {
        return new Habit(fault, count + other.count, cost.plus(other.cost));
    }
}
