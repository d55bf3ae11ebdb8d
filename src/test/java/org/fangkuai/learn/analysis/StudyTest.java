package org.fangkuai.learn.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.board.Board;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.StudyPages;
import org.fangkuai.testing.Studies;
import org.junit.jupiter.api.Test;

class StudyTest {
    private final Study study = Studies.withAVariation();

    @Test
    void aVariationIsListedRightAfterTheMoveThatItReplaces() {
        assertThat(study.rows())
                .extracting(row -> row.index() + ":" + row.number() + ":" + row.depth())
                .containsExactly("0:0:0", "1:1:0", "3:1:1", "4:2:1", "2:2:0");
        assertThat(study.at(1).line())
                .containsExactly(
                        study.steps().get(0),
                        study.steps().get(1),
                        study.steps().get(2));
        assertThat(study.at(3).line()).hasSize(3).endsWith(study.steps().get(4));
    }

    @Test
    void aMoveThatWasTriedLeadsToItsStep() {
        assertThat(Studies.drop(study.at(0), -2)).isEqualTo(study.at(3));
    }

    @Test
    void anEditNeverChangesAPositionThatMovesLeadToOrFrom() {
        EditablePosition empty = study.step().position().with(Board.EMPTY);

        assertThat(study.at(0).edit(empty).steps())
                .startsWith(study.steps().toArray(Study.Step[]::new))
                .hasSize(6);
        assertThat(study.at(2).edit(empty).steps()).hasSize(6);
        assertThat(study.edit(empty).steps()).hasSize(5);
    }

    @Test
    void deletingAStepTakesWhatFollowsIt() {
        Study rest = study.at(1).withoutRest();

        assertThat(rest.steps()).extracting(Study.Step::parent).containsExactly(-1, 0, 1);
        assertThat(rest.steps().get(2).position()).isEqualTo(study.step().position());
        assertThat(rest.current()).isZero();
        assertThat(study.at(0).withoutRest().steps())
                .containsExactly(study.steps().get(0));
    }

    @Test
    void aLineSurvivesAsAFumenWithItsPiecesAndComments() {
        Study empty = Studies.of("modern", "");

        Study read = StudyPages.read(
                FumenReader.read(FumenWriter.write(StudyPages.of(study.at(0).line()))),
                empty.start(),
                empty.step().position());

        assertThat(read.steps()).hasSize(3).zipSatisfy(study.at(0).line(), (copy, original) -> {
            assertThat(copy.position().board().hasOutlineOf(original.position().board()))
                    .isTrue();
            assertThat(copy.position().queue()).isEqualTo(original.position().queue());
            assertThat(copy.move().map(move -> move.placement().cells()))
                    .isEqualTo(original.move().map(move -> move.placement().cells()));
            assertThat(copy.comment()).isEqualTo(original.comment());
        });
    }
}
