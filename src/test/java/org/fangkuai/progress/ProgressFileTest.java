package org.fangkuai.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.learn.OwnPuzzle;
import org.fangkuai.learn.Progress;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.opener.OpenerRecord;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.puzzle.PuzzleResult;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressFileTest {
    private static final Opener TKI = OpenerBook.standard().named("tki");
    private static final ProgressEntry BUILT = new ProgressEntry.OpenerTried("tki", true, false, 20_000);

    private final List<Message> problems = Collections.synchronizedList(new ArrayList<>());

    @TempDir
    private Path data;

    @Test
    void everyKindOfEntryIsThereAfterAKill() {
        Lesson lesson = LessonBook.standard().lessons().get(0);
        Puzzle puzzle = PuzzleBook.standard().puzzles().get(0);
        ProgressFile neverClosed = open();
        Stream.of(
                        new ProgressEntry.LessonDone(lesson.id(), 20_000),
                        new ProgressEntry.PuzzleTried(
                                new PuzzleResult(puzzle.id(), puzzle.theme(), 900, false, 20_000)),
                        new ProgressEntry.DailyPuzzleSolved(20_001),
                        BUILT,
                        new ProgressEntry.GameSearched(
                                Long.MIN_VALUE + 1, List.of(new OwnPuzzle(puzzle, "tetrio", 12))))
                .forEach(neverClosed::add);
        neverClosed.sync();

        Progress read = open().sync();

        assertThat(read.hasDone(lesson)).isTrue();
        assertThat(read.puzzles().due(20_100)).containsExactly(puzzle.id());
        assertThat(List.of(read.hasSolvedDailyPuzzle(20_001), read.hasSolvedDailyPuzzle(20_002)))
                .containsExactly(true, false);
        assertThat(read.of(TKI)).isEqualTo(new OpenerRecord(1, 1, 1));
        assertThat(read.searchedGames()).containsExactly(Long.MIN_VALUE + 1);
        assertThat(read.ownPuzzles()).containsExactly(new OwnPuzzle(puzzle, "tetrio", 12));
        assertThat(problems).isEmpty();
    }

    @Test
    void twoCopiesWritingAtOnceLoseNothing() {
        Stream.of(open(), open())
                .map(copy -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 40).forEach(round -> {
                            copy.add(BUILT);
                            copy.sync();
                        }),
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(open().sync().of(TKI).built()).isEqualTo(80);
        assertThat(problems).isEmpty();
    }

    @Test
    void aWriteThatWasCutOffAnywhereCostsOnlyItsOwnEntry() throws IOException {
        String line = ProgressJson.write(BUILT);
        for (int length = 0; length < line.length(); length += 5) {
            Files.writeString(file(), line + "\n" + line.substring(0, length));
            ProgressFile progress = open();
            progress.add(BUILT);

            assertThat(progress.sync().of(TKI).built()).isEqualTo(2);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void aDamagedLineIsReportedOnceAndOneFromANewerVersionIsLeftAlone() throws IOException {
        String line = ProgressJson.write(BUILT);
        String text = "\uFEFF" + line + "\r\n" + line.replace("2024-10-04", "2024-13-04")
                + "\r\n{\"kind\":\"exam\"}\r\n\r\n" + line + "\r\n";
        Files.writeString(file(), text);
        ProgressFile progress = open();
        progress.sync();

        assertThat(progress.sync().of(TKI).built()).isEqualTo(2);
        assertThat(problems)
                .singleElement()
                .satisfies(problem -> assertThat(Language.EN.say(problem)).contains("Line 2", "2024-13-04"));
        assertThat(Files.readString(file())).isEqualTo(text);
    }

    @Test
    void whatCannotBeWrittenStillCountsAndIsWrittenLater() throws IOException {
        Files.createDirectory(file());
        ProgressFile progress = open();
        progress.add(BUILT);
        assertThat(progress.sync().of(TKI).built()).isOne();
        assertThat(problems).extracting(Message::key).contains("progress.unsaved");

        Files.delete(file());
        progress.close();

        assertThat(open().sync().of(TKI).built()).isOne();
    }

    @Test
    void theSampleOfVersion1Opens() {
        Progress read = new ProgressFile(Path.of("src/test/resources/samples/learn-1"), problems::add).sync();

        assertThat(read.countDone(LessonBook.standard().lessons())).isEqualTo(2);
        assertThat(List.of(read.puzzles().tried(), read.puzzles().solved())).containsExactly(2, 1);
        assertThat(read.hasSolvedDailyPuzzle(20_001)).isTrue();
        assertThat(read.of(TKI)).isEqualTo(new OpenerRecord(2, 3, 0));
        assertThat(read.ownPuzzles()).extracting(OwnPuzzle::move).containsExactly(12);
        assertThat(problems).isEmpty();
    }

    private ProgressFile open() {
        return new ProgressFile(data, problems::add);
    }

    private Path file() {
        return data.resolve("progress.jsonl");
    }
}
