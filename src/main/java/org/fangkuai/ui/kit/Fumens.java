package org.fangkuai.ui.kit;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.text.Message;

/** Puts fumens on the clipboard. */
public final class Fumens {
    private Fumens() {}

    /** The pages are made in the background, since those of a long game take a while. */
    public static void copy(Context context, Supplier<List<Page>> pages) {
        context.tasks()
                .run(
                        () -> FumenWriter.write(pages.get()),
                        fumen -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, fumen));
                            context.notices().mention(Message.of("fumen.copied"));
                        },
                        reason -> context.notices().post(Message.of("fumen.uncopied", reason)));
    }

    public static void copy(Context context, Snapshot position) {
        copy(context, () -> List.of(Pages.of(position)));
    }

    public static void copy(Context context, GameRecord game) {
        copy(context, () -> Pages.of(game));
    }
}
