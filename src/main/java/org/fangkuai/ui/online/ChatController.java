package org.fangkuai.ui.online;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The recent lines of chat, and the field for the next one. */
public final class ChatController extends Controller {
    private final ChatViewModel model;
    private final Runnable focusPage;

    @FXML
    private ScrollPane scroller;

    @FXML
    private VBox lines;

    @FXML
    private TextField chatField;

    ChatController(ChatViewModel model, Texts texts, Runnable focusPage) {
        super(texts);
        this.model = model;
        this.focusPage = focusPage;
    }

    /** Lets a field edit the line that is being typed, up to the length that a room accepts. */
    static void edit(TextField field, ChatViewModel model) {
        field.setTextFormatter(new TextFormatter<String>(change -> {
            int excess = change.getControlNewText().length() - Limits.MAX_CHAT_LENGTH;
            if (excess > 0) {
                int kept = Math.max(0, change.getText().length() - excess);
                change.setText(change.getText().substring(0, kept));
                change.selectRange(change.getRangeStart() + kept, change.getRangeStart() + kept);
            }
            return change;
        }));
        field.textProperty().bindBidirectional(model.draft());
    }

    void focus() {
        chatField.requestFocus();
        chatField.end();
    }

    @FXML
    private void initialize() {
        edit(chatField, model);
        model.lines()
                .when(Views.isInScene(lines))
                .subscribe(all ->
                        lines.getChildren().setAll(all.stream().map(this::line).toList()));
        lines.getChildren().subscribe(this::scrollToEnd);
        lines.heightProperty().subscribe(this::scrollToEnd);
    }

    @FXML
    private void send() {
        if (!model.send()) {
            focusPage.run();
        }
    }

    private void scrollToEnd() {
        scroller.setVvalue(scroller.getVmax());
    }

    private Node line(ServerMessage.Chat chat) {
        Text name = new Text();
        name.textProperty()
                .bind(texts.of("online.chat.line", RoomTexts.name(chat.member(), chat.name(), Optional.empty()), ""));
        name.getStyleClass().add(model.isOwn(chat) ? "own-name" : "other-name");
        Text said = new Text(chat.text());
        said.getStyleClass().add("said");
        return new TextFlow(name, said);
    }
}
