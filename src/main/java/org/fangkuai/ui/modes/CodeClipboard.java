package org.fangkuai.ui.modes;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.Notices;

/** Copies game codes to the system's clipboard, and says so. */
public record CodeClipboard(Notices notices) {
    void copy(String code) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, code));
        notices.postBriefly(Message.of("code.copied", code));
    }

    String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}
