package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.WindowEvent;
import org.fangkuai.history.ReplayFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Closing the window while the data folder takes no games. */
class ClosingTest extends WindowTestBase {
    @BeforeEach
    void blockTheFolders() throws IOException {
        Files.createFile(dataFolder.resolve("replays"));
        Files.createFile(dataFolder.resolve("unfinished"));
    }

    @Test
    void finishedAndUnfinishedGamesAreSavedElsewhere(@TempDir Path elsewhere) throws Exception {
        play("classic");
        typeAtOnce("drop");
        click("#end", "#start");
        typeAtOnce("drop drop");
        pressTheCloseButton();
        await(() -> shows("#saveElsewhere"));
        assertThat(text(".question")).contains("2 games could not be saved", "is in the way");

        pickedFiles.add(dataFolder.resolve("replays"));
        click("#saveElsewhere");
        await(() -> shows(".question") && text(".question").contains("could not be saved either"));

        pickedFiles.add(elsewhere);
        click("#saveElsewhere");
        await(() -> !stage.isShowing());
        List<Integer> pieces = new ArrayList<>();
        for (File file : elsewhere.toFile().listFiles()) {
            pieces.add(ReplayFiles.read(file.toPath()).summary().pieces());
        }
        assertThat(pieces).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void exitAsksAndAfterCancelTheGameIsSavedOnceThereIsRoom() throws Exception {
        play("classic");
        typeAtOnce("drop");
        click("#gameMenu", "#exitItem");
        await(() -> shows("#discard"));
        click("Cancel");
        assertThat(stage.isShowing()).isTrue();

        Files.delete(dataFolder.resolve("unfinished"));
        pressTheCloseButton();
        await(() -> !stage.isShowing());
        assertThat(dataFolder.resolve("unfinished")).isNotEmptyDirectory();
    }

    @Test
    void anUnsavedGameIsInRecordsUntilThePlayerGivesItUp() throws Exception {
        play("classic");
        typeAtOnce("drop");
        click("#end", "#recordsTab");
        settle();
        click("login", "#watchGame");
        await(() -> stage.getTitle().equals("Fangkuai – Replay"));

        pressTheCloseButton();
        await(() -> shows("#discard"));
        click("#discard");
        await(() -> !stage.isShowing());
    }

    private void pressTheCloseButton() {
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }
}
