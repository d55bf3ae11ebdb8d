import org.jspecify.annotations.NullMarked;

/**
 * Fangkuai, a falling-block game. The module exports no API. Its packages are open only to the libraries that use
 * reflection on them.
 */
@NullMarked
module org.fangkuai {
    requires com.google.gson;
    requires info.picocli;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires java.desktop;
    requires java.net.http;
    requires java.sql;
    requires javafx.controls;
    requires javafx.fxml;
    // TLS needs its elliptic curves, and jlink would leave them out.
    requires jdk.crypto.ec;
    requires org.controlsfx.controls;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;
    requires org.lwjgl.sdl;
    requires org.xerial.sqlitejdbc;
    requires static org.jspecify;

    opens org.fangkuai.cli to
            info.picocli,
            javafx.graphics;
    opens org.fangkuai.ui.analysis to
            javafx.fxml;
    opens org.fangkuai.ui.learn to
            javafx.fxml;
    opens org.fangkuai.ui.learn.drills to
            javafx.fxml;
    opens org.fangkuai.ui.learn.lessons to
            javafx.fxml;
    opens org.fangkuai.ui.learn.openers to
            javafx.fxml;
    opens org.fangkuai.ui.learn.puzzles to
            javafx.fxml;
    opens org.fangkuai.ui.board to
            javafx.fxml;
    opens org.fangkuai.ui.controls to
            javafx.fxml;
    opens org.fangkuai.ui.demo to
            javafx.fxml;
    opens org.fangkuai.ui.game to
            javafx.fxml;
    opens org.fangkuai.ui.help to
            javafx.fxml;
    opens org.fangkuai.ui.imports to
            javafx.fxml;
    opens org.fangkuai.ui.view to
            javafx.fxml;
    opens org.fangkuai.ui.modes to
            javafx.fxml;
    opens org.fangkuai.ui.online to
            javafx.fxml;
    opens org.fangkuai.ui.paint to
            javafx.fxml;
    opens org.fangkuai.ui.practice to
            javafx.fxml;
    opens org.fangkuai.ui.records to
            javafx.fxml;
    opens org.fangkuai.ui.result to
            javafx.fxml;
    opens org.fangkuai.ui.review to
            javafx.fxml;
    opens org.fangkuai.ui.settings to
            javafx.fxml;
    opens org.fangkuai.ui.viewer to
            javafx.fxml;
    opens org.fangkuai.ui.window to
            javafx.fxml;
}
