package org.fangkuai.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;

/** The three standard streams, and the language of a command's messages. */
record Console(InputStream in, PrintWriter out, PrintWriter err, Language language) {
    static final int SUCCESS = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;

    static Console of(InputStream in, OutputStream out, OutputStream err, Language language) {
        return new Console(in, writer(out, StandardCharsets.UTF_8), writer(err, StandardCharsets.UTF_8), language);
    }

    /** The streams of this process. Output is UTF-8 in any locale, unless it goes to a Windows console. */
    static Console system(Language language) {
        // System.out would hide a closed pipe or a full disk.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Console(
                System.in,
                writer(out, OutputCharset.of("stdout", System.getProperties())),
                writer(System.err, OutputCharset.of("stderr", System.getProperties())),
                language);
    }

    /** Writes a line of results, which ends in LF on every system. */
    void result(Object line) {
        out.print(line + "\n");
        out.flush();
    }

    /** Writes a one-line error message to standard error, and returns the exit status for bad input. */
    int refuse(Message reason) {
        warn(reason);
        return BAD_INPUT;
    }

    void warn(Message message) {
        err.println("fangkuai: " + language.say(message).replaceAll("\\R", " "));
    }

    private static PrintWriter writer(OutputStream stream, Charset charset) {
        return new PrintWriter(new OutputStreamWriter(stream, charset), true);
    }
}
