package org.fangkuai.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.mode.GameStart;
import org.fangkuai.rules.TetrioScoring;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.testing.Studies;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyFolderTest {
    private final List<Message> problems = new ArrayList<>();
    private final Study study = Studies.withAVariation();

    @TempDir
    private Path data;

    @Test
    void aStudyComesBackWholeAndItsNameStaysText() throws IOException {
        folder().save("../井 <b>\"x\"", study, Optional.empty());

        assertThat(folder().list(problems::add)).singleElement().satisfies(saved -> {
            assertThat(saved.name()).isEqualTo("../井 <b>\"x\"");
            assertThat(saved.file()).matches("[0-9a-f-]+\\.json");
            assertThat(saved.study().current()).isEqualTo(study.current());
            assertThat(Studies.describe(saved.study())).isEqualTo(Studies.describe(study));
        });
    }

    @Test
    void everyPreviewComesBackAlsoWhenItWasDealtAtRandom() throws IOException {
        Study dealt = Studies.of("modern", "");
        folder().save("dealt", dealt, Optional.empty());

        assertThat(previews(folder().list(problems::add).get(0).study()))
                .hasSize(5)
                .isEqualTo(previews(dealt));
    }

    @Test
    void theRulesOfAnImportedGameAreKept() throws IOException {
        GameStart start =
                ReplayReader.read(TetrioFiles.match()).rounds().get(0).game().gameStart();
        folder().save("round", Study.of(start, PracticeSession.firstPosition(start)), Optional.empty());

        assertThat(folder().list(problems::add)
                        .get(0)
                        .study()
                        .start()
                        .setup()
                        .spec()
                        .rules()
                        .scoring())
                .isEqualTo(TetrioScoring.DEFAULT);
    }

    @Test
    void twoCopiesThatChangeTheSamePositionBothKeepTheirWork() throws IOException {
        Optional<SavedStudy> first = Optional.of(folder().save("mine", study, Optional.empty()));

        folder().save("mine", study.withComment("one"), first);
        folder().save("mine", study.withComment("other"), first);

        assertThat(folder().list(problems::add))
                .extracting(saved -> saved.study().step().comment())
                .containsExactlyInAnyOrder("one", "other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1 | "version": 2    | needs a newer version
            "parent": 3  | "parent": 4     | parent
            "piece": "O" | "piece": "T"    | not those of a T
            "steps": [   | "steps": [[     | line
            """)
    void aFileThatCannotBeUsedIsReportedAndLeftAlone(String from, String to, String cause) throws IOException {
        Path file = folder().folder()
                .resolve(folder().save("one", study, Optional.empty()).file());
        folder().save("other", study, Optional.empty());
        String damaged = Files.readString(file).replace(from, to);
        Files.writeString(file, damaged);

        assertThat(folder().list(problems::add)).extracting(SavedStudy::name).containsExactly("other");
        assertThat(problems)
                .singleElement()
                .satisfies(problem -> assertThat(Language.EN.say(problem)).contains(file.toString(), cause));
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(damaged);
    }

    @Test
    void theSampleOfVersion1Opens() throws IOException {
        List<SavedStudy> saved =
                StudyFolder.in(Path.of("src/test/resources/samples/learn-1")).list(problems::add);

        assertThat(saved).singleElement().satisfies(only -> {
            assertThat(only.name()).isEqualTo("井边 well");
            assertThat(Studies.describe(only.study())).isEqualTo(Studies.describe(study));
        });
    }

    private static List<Piece> previews(Study study) {
        return study.step().position().start().snapshot().pieceQueue().pieces().stream()
                .map(QueuedPiece::piece)
                .toList();
    }

    private StudyFolder folder() {
        return StudyFolder.in(data);
    }
}
