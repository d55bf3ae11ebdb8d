package org.fangkuai.learn.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Event;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.Tasks;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleBookTest {
    private static final PuzzleBook BOOK = PuzzleBook.standard();
    private static final RuleSet RULES = ExerciseMode.MODERN.spec().rules();
    private static final long DAY = 20_816;
    private static final int RELEASED = 1128;

    @Test
    void thereAreManyOfEachThemeOnDifferentBoards() {
        assertThat(BOOK.puzzles()).hasSizeGreaterThanOrEqualTo(1000);
        assertThat(PuzzleTheme.ALL)
                .allSatisfy(theme -> assertThat(BOOK.puzzles().stream().filter(puzzle -> puzzle.theme() == theme))
                        .hasSizeGreaterThanOrEqualTo(80));
        assertThat(BOOK.puzzles().stream()
                        .map(puzzle -> PuzzleGenerator.outline(puzzle.task().board()))
                        .collect(Collectors.toSet()))
                .hasSameSizeAs(BOOK.puzzles());
        assertThat(BOOK.puzzles().stream().filter(puzzle -> puzzle.rating() < 800))
                .hasSizeGreaterThan(100);
        assertThat(BOOK.puzzles().stream().filter(puzzle -> puzzle.rating() > 1800))
                .hasSizeGreaterThan(50);
    }

    /** Players' results refer to these ids. New puzzles go after them. */
    @Test
    void theReleasedPuzzlesKeepTheirIdsAndTheirOrder() {
        List<String> ids = BOOK.puzzles().stream().map(Puzzle::id).toList();

        assertThat(new HashSet<>(ids)).hasSameSizeAs(ids);
        assertThat(ids.subList(0, RELEASED).hashCode()).isEqualTo(1_889_010_927);
        assertThat(BOOK.find(ids.get(7))).contains(BOOK.puzzles().get(7));
        assertThat(BOOK.find("none")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everySolutionReachesItsGoalInTheEngine(KickStyle kicks) {
        for (Puzzle puzzle : BOOK.puzzles()) {
            Task task = puzzle.task();
            assertThat(task.setup()).isEqualTo(ExerciseMode.MODERN);
            GameDriver game = Tasks.start(task, kicks);
            Position position = task.position();
            for (Move move : task.solution()) {
                Optional<List<Button>> taps = TapKeys.of(position, move, kicks);
                assertThat(taps).as(() -> PuzzleText.format(puzzle)).isPresent();
                game.keys(Tasks.words(taps.orElseThrow()));
                position = position.play(move);
            }

            assertThat(Tasks.attempt(task, game).verdict())
                    .as(() -> PuzzleText.format(puzzle))
                    .isEqualTo(Verdict.SOLVED);
            assertThat(game.events(Event.GarbageRose.class)).isEmpty();
            assertThat(game.now().board().height()
                            + game.now().incoming().rows().size())
                    .isLessThanOrEqualTo(RULES.bounds().visibleRows());
        }
    }

    /** One try at each puzzle, with taps in the engine, so that the check does not rest on the miner's search. */
    @Test
    void droppingPiecesAtRandomFailsWithAReason() {
        SeededRandom random = new SeededRandom(1);
        int solved = 0;
        for (Puzzle puzzle : BOOK.puzzles()) {
            GameDriver game = Tasks.start(puzzle.task(), KickStyle.SRS);
            Verdict verdict = Verdict.OPEN;
            while (verdict.equals(Verdict.OPEN) && !game.now().isOver()) {
                game.keys("hold ".repeat(random.nextInt(2))
                        + "cw ".repeat(random.nextInt(4))
                        + (random.nextInt(2) == 0 ? "left " : "right ").repeat(random.nextInt(6))
                        + "drop");
                verdict = Tasks.attempt(puzzle.task(), game).verdict();
            }
            if (verdict instanceof Verdict.Failed failed) {
                assertThat(Language.EN.say(failed.reason())).endsWith(".");
                assertThat(Language.ZH.say(failed.reason())).endsWith("。");
            }
            solved += verdict.equals(Verdict.SOLVED) ? 1 : 0;
        }

        assertThat(solved).isLessThan(BOOK.puzzles().size() / 100);
    }

    /** Proving them all takes minutes, and {@link PuzzleCheck} does that. */
    @Test
    void theMinerProvesASampleAgainWithTheSameRatings() {
        PuzzleMiner miner = new PuzzleMiner(ExerciseMode.MODERN, Long.MAX_VALUE);
        List<Puzzle> quick = BOOK.puzzles().stream()
                .filter(puzzle -> puzzle.task().queue().size() <= 3)
                .toList();
        for (int index = 0; index < quick.size(); index += 8) {
            Puzzle puzzle = quick.get(index);
            assertThat(miner.prove(puzzle.theme(), puzzle.task()).map(PuzzleText::format))
                    .contains(PuzzleText.format(puzzle));
        }
    }

    @Test
    void theMinerRefusesWhatRandomDropsSolveTooOften() {
        PuzzleMiner miner = new PuzzleMiner(ExerciseMode.MODERN, Long.MAX_VALUE);
        String well = "XXXXXXXXX.";
        Task ready = Tasks.modern(new ClearObjective.Quad(), "I", well, well, well, well);
        Task oneAway = Tasks.modern(new ClearObjective.Quad(), "OI", "..XXXXXXX.", "..XXXXXXX.", well, well);

        assertThat(miner.prove(PuzzleTheme.QUAD, ready)).isEmpty();
        assertThat(miner.prove(PuzzleTheme.QUAD, oneAway)).isPresent();
        assertThat(miner.prove(PuzzleTheme.TUCK, oneAway)).isEmpty();
    }

    @Test
    void theGeneratorFindsTheSameNewPuzzlesForASeed() {
        List<Puzzle> found = generate(List.of());

        assertThat(found).isNotEmpty().isEqualTo(generate(List.of()));
        assertThat(found)
                .allMatch(puzzle -> PuzzleText.parse(PuzzleText.format(puzzle)).equals(puzzle));
        assertThat(generate(found)).noneMatch(found::contains);
    }

    @Test
    void theDailyPuzzlesAreMiddlingVariedAndDoNotRepeatFor360Days() {
        List<Puzzle> year =
                LongStream.range(DAY, DAY + 360).mapToObj(BOOK::daily).toList();

        assertThat(year.stream().map(Puzzle::id)).doesNotHaveDuplicates();
        assertThat(year).allMatch(puzzle -> puzzle.rating() >= 900 && puzzle.rating() <= 1600);
        assertThat(year.subList(0, 9).stream().map(Puzzle::theme)).containsExactlyInAnyOrderElementsOf(PuzzleTheme.ALL);
        assertThat(BOOK.daily(-1)).isNotNull();
    }

    @Test
    void anAddedPuzzleChangesOnlyTheDaysThatItTakes() {
        List<Puzzle> added = BOOK.puzzles().stream()
                .limit(200)
                .map(puzzle -> new Puzzle("new" + puzzle.id(), puzzle.theme(), puzzle.rating(), puzzle.task()))
                .toList();
        PuzzleBook larger = new PuzzleBook(
                Stream.concat(BOOK.puzzles().stream(), added.stream()).toList());

        assertThat(LongStream.range(DAY, DAY + 360)
                        .filter(day -> !larger.daily(day).equals(BOOK.daily(day)))
                        .mapToObj(day -> larger.daily(day).id()))
                .isNotEmpty()
                .allMatch(id -> id.startsWith("new"));
    }

    private static List<Puzzle> generate(List<Puzzle> existing) {
        return new PuzzleGenerator(existing, 5)
                .mine(SelfPlayGame.Style.CASUAL, 9002, List.of(PuzzleTheme.T_SPIN_DOUBLE));
    }
}
