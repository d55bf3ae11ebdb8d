package org.fangkuai.ui.services;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.text.Message;

/** Copies fumens to the system's clipboard, and reads text from it. */
public final class FumenClipboard {
    private final LatestTask<String> writing;
    private final Notices notices;

    public FumenClipboard(BackgroundTasks tasks, Notices notices) {
        writing = tasks.latest();
        this.notices = notices;
    }

    /** The pages are made in the background, because those of a long game take a while. */
    public void copy(Supplier<List<Page>> pages) {
        writing.run(
                () -> FumenWriter.write(pages.get()),
                fumen -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, fumen));
                    notices.postBriefly(Message.of("fumen.copied"));
                },
                reason -> notices.post(Message.of("fumen.uncopied", reason)));
    }

    public void copy(Snapshot position) {
        copy(() -> List.of(Pages.of(position)));
    }

    public void copy(GameRecord game) {
        copy(() -> Pages.of(game));
    }

    public String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}
