package org.fangkuai.ui.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.i18n.Formats;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImportViewModelTest extends ViewModelTestBase implements ImportViewModel.Display {
    private final List<String> shown = new ArrayList<>();
    private ImportViewModel model;

    @BeforeEach
    void create() {
        model = new ImportViewModel(tasks, repository, settings, notices, this);
    }

    @Override
    public void watch(GameRecord game) {
        shown.add("watch " + Language.EN.say(Formats.name(game)));
    }

    @Override
    public void showMatches(MatchSummary first, List<OpenedFile> files) {
        shown.add("list "
                + files.stream().map(file -> Language.EN.say(file.title())).toList());
    }

    @Test
    void aSingleGameIsWatchedAtOnceUnlessThePlayerIsStillUnknown() {
        paste(JstrisGame.cheese().code());
        paste(TetrioFiles.sprint());
        act(() -> settings.set(GameSettings.TETRIO_NAME, "Bob"));
        paste(TetrioFiles.sprint());

        assertThat(shown)
                .containsExactly("watch Jstris · Dig 10L", "list [TETR.IO · Sprint 1L]", "watch TETR.IO · Sprint 1L");
        assertThat(notices.open()).isEmpty();
    }

    @Test
    void oneBadFileAmongManySpoilsNoOther() throws IOException {
        Path own = ReplayFiles.write(dataFolder.resolve("own.fkr"), Games.dropped(1, "", 3));
        Path match = Files.writeString(dataFolder.resolve("match.ttrm"), TetrioFiles.match());

        act(() -> model.open(Stream.of(Path.of("missing.ttr"), match, own)
                .map(ReplaySource::of)
                .toList()));

        assertThat(shown).containsExactly("list [Ann 2–1 Bob, Marathon 150L · Level 1]");
        assertThat(notices.open())
                .map(Language.EN::say)
                .singleElement()
                .asString()
                .startsWith("missing.ttr cannot be opened");
        assertThat(dataFolder.resolve("imports").toFile().list()).hasSize(1);
    }

    @Test
    void aGameThatCannotBeStoredIsStillShown() throws IOException {
        Files.writeString(dataFolder.resolve("imports"), "in the way");

        paste(JstrisGame.cheese().code());

        assertThat(shown).hasSize(1);
        assertThat(notices.open()).map(Message::key).containsExactly("import.unkept");
    }

    private void paste(String text) {
        act(() -> model.open(List.of(ReplaySource.pasted(text))));
    }
}
