package org.fangkuai.learn;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.opener.OpenerRecord;
import org.fangkuai.learn.puzzle.PuzzleProgress;
import org.fangkuai.opener.Opener;

/** What the player's entries add up to. */
public final class Progress {
    public static final Progress NONE = new Progress(List.of());

    private final List<ProgressEntry> entries;
    private final PuzzleProgress puzzles;

    /** The entries are in the order in which they happened. */
    public Progress(List<ProgressEntry> entries) {
        this.entries = List.copyOf(entries);
        puzzles = PuzzleProgress.of(all(ProgressEntry.PuzzleTried.class)
                .map(ProgressEntry.PuzzleTried::result)
                .toList());
    }

    private Progress(List<ProgressEntry> entries, PuzzleProgress puzzles) {
        this.entries = entries;
        this.puzzles = puzzles;
    }

    public Progress after(ProgressEntry entry) {
        return new Progress(
                Stream.concat(entries.stream(), Stream.of(entry)).toList(),
                entry instanceof ProgressEntry.PuzzleTried tried ? puzzles.after(tried.result()) : puzzles);
    }

    /** Whether the player has done nothing in Learn yet. */
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public PuzzleProgress puzzles() {
        return puzzles;
    }

    public boolean hasSolvedDailyPuzzle(long day) {
        return entries.contains(new ProgressEntry.DailyPuzzleSolved(day));
    }

    public boolean hasDone(Lesson lesson) {
        return all(ProgressEntry.LessonDone.class)
                .anyMatch(done -> done.lesson().equals(lesson.id()));
    }

    public int countDone(List<Lesson> lessons) {
        return (int) lessons.stream().filter(this::hasDone).count();
    }

    /** Returns the first of some lessons that is not done, going on from the one that was done last. */
    public Optional<Lesson> nextOf(List<Lesson> lessons) {
        List<String> ids = lessons.stream().map(Lesson::id).toList();
        int last = all(ProgressEntry.LessonDone.class)
                .map(done -> ids.indexOf(done.lesson()))
                .filter(index -> index >= 0)
                .reduce(0, (earlier, later) -> later);
        return Stream.concat(lessons.stream().skip(last), lessons.stream())
                .filter(lesson -> !hasDone(lesson))
                .findFirst();
    }

    public OpenerRecord of(Opener opener) {
        OpenerRecord record = OpenerRecord.NONE;
        for (ProgressEntry.OpenerTried round :
                all(ProgressEntry.OpenerTried.class).toList()) {
            record = round.opener().equals(opener.id()) ? record.after(round.built(), round.helped()) : record;
        }
        return record;
    }

    /** The ids of the openers that have been drilled, the latest first. */
    public List<String> drilledOpeners() {
        Deque<String> ids = new ArrayDeque<>();
        all(ProgressEntry.OpenerTried.class).forEach(round -> ids.push(round.opener()));
        return ids.stream().distinct().toList();
    }

    public Set<Long> searchedGames() {
        return all(ProgressEntry.GameSearched.class)
                .map(ProgressEntry.GameSearched::game)
                .collect(Collectors.toUnmodifiableSet());
    }

    public List<OwnPuzzle> ownPuzzles() {
        return all(ProgressEntry.GameSearched.class)
                .flatMap(game -> game.puzzles().stream())
                .distinct()
                .toList();
    }

    private <E extends ProgressEntry> Stream<E> all(Class<E> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast);
    }
}
