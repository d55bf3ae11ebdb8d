package org.fangkuai.settings;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.json.Json;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.TextInput;

/**
 * Reads and writes {@code settings.json}. Each save reads the file again and changes only the given settings, so it
 * keeps manual edits and changes made by a second copy of the game. Errors are reported, never thrown.
 */
public final class SettingsFile {
    private static final int MAX_MEGABYTES = 1;

    private final Path file;
    private final SettingsJson json;

    /** The predicate says whether a name is a keyboard key that may be bound. */
    public SettingsFile(Path dataFolder, Predicate<String> isKeyboardKey) {
        this.file = dataFolder.resolve("settings.json");
        this.json = new SettingsJson(isKeyboardKey);
    }

    public Settings load(Consumer<Message> problems) {
        try {
            JsonObject document = document(problems);
            if (isNewer(document)) {
                problems.accept(Message.of("settings.newer", file.toString()));
            }
            return json.read(document, problems);
        } catch (IOException e) {
            problems.accept(Message.of("settings.unreadable", file.toString(), IoErrors.reason(e)));
            return Settings.DEFAULT;
        }
    }

    /** Saves the changes, and returns whether they are now on disk. */
    public boolean save(Settings changes, Consumer<Message> problems) {
        try {
            JsonObject document = document(problems);
            if (isNewer(document)) {
                problems.accept(Message.of("settings.newer", file.toString()));
                return false;
            }
            json.write(document, changes);
            Gson gson = new GsonBuilder()
                    .setPrettyPrinting()
                    .serializeNulls()
                    .disableHtmlEscaping()
                    .create();
            AtomicFiles.replace(file, (gson.toJson(document) + "\n").getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException e) {
            problems.accept(Message.of("settings.unsaved", file.toString(), IoErrors.reason(e)));
            return false;
        }
    }

    private static boolean isNewer(JsonObject document) {
        return SettingsJson.version(document) > SettingsJson.VERSION;
    }

    /** Reads the file. A file that cannot be parsed is renamed, and treated as empty. */
    private JsonObject document(Consumer<Message> problems) throws IOException {
        if (!Files.exists(file)) {
            return new JsonObject();
        }
        try {
            String text = TextInput.decode(IoErrors.readAtMost(file, MAX_MEGABYTES));
            return text.isBlank() ? new JsonObject() : Json.parseObject(text);
        } catch (BadInputException error) {
            problems.accept(Message.of(
                    "settings.setAside",
                    error.reason(),
                    AtomicFiles.setAside(file).toString()));
            return new JsonObject();
        }
    }
}
