package org.fangkuai.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;

/** The three standard streams, and the language of a command's messages. Output is UTF-8 in any locale. */
record Console(InputStream in, PrintWriter out, PrintWriter err, Language language) {
    static final int SUCCESS = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;

    static Console of(InputStream in, OutputStream out, OutputStream err, Language language) {
        return new Console(in, utf8(out), utf8(err), language);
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

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), true);
    }
}
