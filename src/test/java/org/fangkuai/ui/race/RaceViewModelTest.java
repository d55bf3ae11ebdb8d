package org.fangkuai.ui.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.Unranked;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.race.Ghost;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.modes.ModeViewModel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RaceViewModelTest extends ViewModelTestBase {
    private static final Replay ONE = Games.played("sprint", 5, "rows", "20");
    private static final Replay OTHER = Games.played("sprint", 6, "rows", "20");
    private static final Replay FAST = ONE.length() < OTHER.length() ? ONE : OTHER;
    private static final Replay SLOW = ONE.length() < OTHER.length() ? OTHER : ONE;

    private GameViewModel game;
    private RaceViewModel race;

    @BeforeEach
    void chooseSprint() {
        ModeViewModel modes = new ModeViewModel(settings, OptionalLong.empty());
        game = game(modes.setup(), action -> {});
        race = new RaceViewModel(game.state(), modes.setup(), settings, repository);
        game.setKnownPieces(race::knownPieces);
        act(() -> game.getReady(FAST.gameStart().setup()));
    }

    @Test
    void theBestIsOfferedOnlyInARaceThatHasOneAndTheChoiceIsKept() {
        assertThat(race.offered().getValue()).isEmpty();
        act(() -> repository.save(SLOW));
        assertThat(race.offered().getValue().map(Ghost::game)).contains(SLOW);
        assertThat(race.raced().getValue()).isEmpty();

        act(() -> race.racing().set(true));
        assertThat(race.raced().getValue()).isPresent();
        assertThat(settings.get(GameSettings.RACE_BEST)).isTrue();

        act(() -> repository.save(Games.dropped(1, "", 3)));
        act(() -> settings.set(GameSettings.MODE, Modes.named("marathon")));
        assertThat(race.offered().getValue()).isEmpty();
        assertThat(race.raced().getValue()).isEmpty();
    }

    @Test
    void aResultKeepsItsGhostAndTheNextGameRacesTheNewBest() {
        act(() -> repository.save(SLOW));
        act(() -> race.racing().set(true));
        act(() -> game.load(Recorder.resume(FAST), Message.NONE));
        assertThat(race.raced().getValue().map(Ghost::game)).contains(SLOW);

        act(game::start);
        assertThat(race.raced().getValue().map(ghost -> ghost.game().info())).contains(FAST.info());
        assertThat(view().gameStart().seed()).isEqualTo(1);
    }

    @Test
    void aGameOnTheSamePiecesIsNotRanked() {
        act(() -> repository.save(SLOW));
        act(() -> race.samePieces().set(true));
        assertThat(race.knownPieces(view().setup())).isEmpty();

        act(() -> race.racing().set(true));
        act(game::start);
        act(game::end);
        assertThat(view().gameStart().seed()).isEqualTo(SLOW.gameStart().seed());
        assertThat(view().result().replay().ranked()).isFalse();
        assertThat(view().result().unranked()).contains(Unranked.KNOWN_PIECES);
    }

    @Test
    void aPickedReplayIsRacedUntilTheModeChanges() {
        act(() -> repository.save(FAST));
        act(() -> race.pick(Ghost.of(SLOW)));
        assertThat(race.raced().getValue().map(Ghost::game)).contains(SLOW);

        act(() -> settings.set(GameSettings.MODE, Modes.named("dig")));
        act(() -> settings.set(GameSettings.MODE, Modes.named("sprint")));
        assertThat(race.offered().getValue().map(Ghost::game)).contains(FAST);
        assertThat(race.raced().getValue()).isEmpty();
    }

    @Test
    void aBestWhoseReplayIsGoneIsNotOffered() throws IOException {
        act(() -> settings.set(GameSettings.MODE, Modes.named("dig")));
        act(() -> repository.save(FAST));
        Files.delete(dataFolder.resolve("replays").resolve(ReplayFiles.nameOf(FAST)));
        act(() -> settings.set(GameSettings.MODE, Modes.named("sprint")));

        assertThat(race.offered().getValue()).isEqualTo(Optional.empty());
    }

    private ViewState view() {
        return game.state().viewProperty().get();
    }
}
