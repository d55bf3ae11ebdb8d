package org.fangkuai.ui.window;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.input.Shortcut;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.net.Invitation;
import org.fangkuai.settings.ShortcutMap;
import org.fangkuai.text.Message;
import org.fangkuai.ui.imports.ReplaySource;
import org.fangkuai.ui.input.KeyEvents;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** Opens the replays that are dropped on the window or pasted into it, as files or as text, and game codes and invitations too. */
final class ReplayDrops {
    private final SettingsViewModel settings;
    private final Notices notices;
    private final Consumer<List<ReplaySource>> open;
    private final Consumer<String> openCode;
    private final Consumer<String> openInvitation;

    ReplayDrops(
            SettingsViewModel settings,
            Notices notices,
            Consumer<List<ReplaySource>> open,
            Consumer<String> openCode,
            Consumer<String> openInvitation) {
        this.settings = settings;
        this.notices = notices;
        this.open = open;
        this.openCode = openCode;
        this.openInvitation = openInvitation;
    }

    /** The key for pasting is ignored while {@code playing}, because Ctrl and V may both be buttons of the game. */
    void install(Parent root, BooleanSupplier playing) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            open(event.getDragboard());
            event.setDropCompleted(true);
        });
        // A replay, a valid code or an invitation is taken before the screen sees the key, and anything else only if
        // the screen has no
        // use for it.
        root.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> pasteOn(event, () -> !playing.getAsBoolean() && isSurelyOurs(Clipboard.getSystemClipboard())));
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> pasteOn(event, () -> !playing.getAsBoolean()));
    }

    void paste() {
        if (sourcesIn(Clipboard.getSystemClipboard()).isEmpty()) {
            notices.postBriefly(Message.of("import.nothingToPaste"));
        } else {
            open(Clipboard.getSystemClipboard());
        }
    }

    private void open(Clipboard content) {
        if (!hasReplay(content) && Invitation.looksLike(textIn(content))) {
            openInvitation.accept(textIn(content));
        } else if (!hasReplay(content) && GameCode.appearsIn(textIn(content))) {
            openCode.accept(textIn(content));
        } else {
            open.accept(sourcesIn(content));
        }
    }

    private void pasteOn(KeyEvent event, BooleanSupplier wanted) {
        boolean isPaste = KeyEvents.chordOf(event)
                .flatMap(
                        chord -> ShortcutMap.shortcutOf(settings.current().get(), Shortcut.Screen.WINDOW, chord.name()))
                .equals(Optional.of(Shortcut.PASTE_REPLAY));
        if (isPaste && !(event.getTarget() instanceof TextInputControl) && wanted.getAsBoolean()) {
            event.consume();
            paste();
        }
    }

    private static boolean isSurelyOurs(Clipboard content) {
        return hasReplay(content) || GameCode.isValid(textIn(content)) || Invitation.looksLike(textIn(content));
    }

    private static boolean hasReplay(Clipboard content) {
        return !filesIn(content).isEmpty() || ReplayReader.looksLikeReplay(textIn(content));
    }

    private static List<ReplaySource> sourcesIn(Clipboard content) {
        List<File> files = filesIn(content);
        return files.isEmpty()
                ? Stream.of(textIn(content))
                        .filter(text -> !text.isBlank())
                        .map(ReplaySource::pasted)
                        .toList()
                : files.stream().map(File::toPath).map(ReplaySource::of).toList();
    }

    private static List<File> filesIn(Clipboard content) {
        return content.hasFiles() ? Objects.requireNonNullElse(content.getFiles(), List.of()) : List.of();
    }

    private static String textIn(Clipboard content) {
        return Objects.requireNonNullElse(content.getString(), "");
    }
}
