package org.fangkuai.ui.learn.openers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.learn.opener.OpenerRecord;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.paint.Mark;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpenerDrillViewModelTest extends ViewModelTestBase {
    private OpenerDrillViewModel drill;
    private long seed;

    @BeforeEach
    void show() {
        drill = shown(() -> new OpenerDrillViewModel(loops, settings, tasks, progress, () -> ++seed));
    }

    @Test
    void theOutlineFadesAsThePlayerImprovesAndComesBackAfterAMiss() {
        Opener tki = OpenerBook.standard().named("tki");
        act(() -> drill.open(tki));
        List<Double> opacities = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            opacities.add(opacity());
            build();
            assertThat(english(drill.feedback)).isEqualTo("Built, for 4 attack!");
            tap(drill, "ENTER");
        }
        assertThat(opacities).containsExactly(1.0, 1.0, 0.7, 0.45, 0.25);
        assertThat(opacity()).isZero();

        List<Piece> pieces = drill.round.get().orElseThrow().dealt();
        tap(drill, "UP", "RIGHT", "SPACE");
        assertThat(english(drill.feedback)).endsWith("was not part of the shape.");
        pass(100);
        tap(drill, "ENTER");

        assertThat(drill.round.get().orElseThrow().dealt()).isEqualTo(pieces);
        assertThat(opacity()).isEqualTo(0.25);
        assertThat(progress.current().getValue().of(tki)).isEqualTo(new OpenerRecord(5, 6, 4));
    }

    @Test
    void theDrillGoesOnThroughThreeBagsToThePerfectClear() {
        act(() -> drill.open(OpenerBook.standard().named("honey-cup")));

        build();

        assertThat(rows(drill.state())).isEmpty();
        assertThat(drill.round.get().orElseThrow().played()).hasSize(20);
    }

    @Test
    void aDemonstrationPlaysToThePayoffAndDoesNotCount() {
        act(() -> drill.open(OpenerBook.standard().named("pco")));

        act(drill::demonstrate);
        pass(60_000);

        assertThat(drill.state().viewProperty().get().game().counters().lines()).isEqualTo(4);
        assertThat(progress.current().getValue().isEmpty()).isTrue();
    }

    @Test
    void aPastedShapeIsKeptWhenTheNextTextIsNotAFumen() {
        act(() -> drill.open(
                () -> List.of(new Page(BoardText.parse(List.of("OO........", "OO.......X")), Optional.empty(), ""))));

        act(() -> drill.open(() -> FumenReader.read("TKI")));
        assertThat(english(drill.feedback)).contains("not a fumen");
        build();

        assertThat(drill.record.get().built()).isOne();
        assertThat(progress.current().getValue().isEmpty()).isTrue();
    }

    private void build() {
        while (drill.phase.get() == OpenerDrillViewModel.Phase.BUILDING) {
            play(drill, List.of(drill.round.get().orElseThrow().nextMove()));
        }
        assertThat(drill.phase.get()).isEqualTo(OpenerDrillViewModel.Phase.BUILT);
    }

    private double opacity() {
        return drill.marks().getValue().stream()
                .mapToDouble(mark -> ((Mark.Wanted) mark).opacity())
                .max()
                .orElse(0);
    }
}
