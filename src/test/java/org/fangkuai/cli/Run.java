package org.fangkuai.cli;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.fangkuai.json.Json;

/** What a command printed, and its exit status. */
record Run(int status, List<String> out, List<String> err) {
    static Run run(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = writingTo(out, input, arguments);
        return new Run(run.status, out.toString(StandardCharsets.UTF_8).lines().toList(), run.err);
    }

    static Run onAFullDisk(String input, String... arguments) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        return writingTo(full, input, arguments);
    }

    private static Run writingTo(OutputStream out, String input, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        int status = Main.run(Console.of(in, out, err, Main.language(List.of(arguments), Locale.US)), arguments);
        return new Run(
                status, List.of(), err.toString(StandardCharsets.UTF_8).lines().toList());
    }

    List<JsonObject> json() {
        return out.stream().map(Json::parseObject).toList();
    }
}
