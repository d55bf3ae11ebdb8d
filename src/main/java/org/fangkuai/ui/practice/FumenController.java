package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.Clipboard;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.BackgroundTasks;
import org.fangkuai.ui.kit.Context;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Views;

/** The card that takes a fumen and turns its pages. */
public final class FumenController extends Controller {
    private final BackgroundTasks tasks;
    private final ObjectProperty<List<Page>> pages = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final ObjectProperty<Optional<Message>> complaint = new SimpleObjectProperty<>(Optional.empty());
    private Runnable listener = () -> {};

    @FXML
    private TextField fumen;

    @FXML
    private Label problem;

    @FXML
    private Node pager;

    @FXML
    private Node previousPage;

    @FXML
    private Node nextPage;

    @FXML
    private Label pageNumber;

    @FXML
    private Label comment;

    FumenController(Context context) {
        super(context.texts());
        tasks = context.tasks();
    }

    /** It runs when a fumen has been read, or a page turned. */
    void onMove(Runnable turned) {
        listener = turned;
    }

    /** The present page and all after it. */
    List<Page> fromHere() {
        return pages.get().subList(index.get(), pages.get().size());
    }

    @FXML
    void paste() {
        read(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
    }

    @FXML
    void previous() {
        turn(-1);
    }

    @FXML
    void next() {
        turn(1);
    }

    @FXML
    private void initialize() {
        // A text field lays out all that it is given, so one that is too long never gets into it.
        fumen.setTextFormatter(new TextFormatter<>(change -> {
            if (change.getText().length() > 1) {
                read(change.getText());
                return null;
            }
            return change;
        }));
        fumen.setOnAction(event -> read(fumen.getText()));
        Views.showMessage(problem, texts, complaint);
        Views.showWhile(pages.map(all -> all.size() > 1), pager);
        previousPage.disableProperty().bind(index.isEqualTo(0));
        nextPage.disableProperty()
                .bind(Bindings.createBooleanBinding(() -> fromHere().size() < 2, index, pages));
        pageNumber
                .textProperty()
                .bind(texts.of(
                        () -> Message.of(
                                "fumen.page", index.get() + 1, pages.get().size()),
                        index,
                        pages));
        comment.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> fromHere().stream().findFirst().map(Pages::remark).orElse(""), index, pages));
        comment.setTooltip(Views.tooltip(comment.textProperty()));
        Views.showWhile(comment.textProperty().isNotEmpty(), comment);
    }

    /** What was there before stays if this cannot be read. */
    private void read(String text) {
        tasks.run(
                () -> FumenReader.read(text),
                found -> {
                    complaint.set(Optional.empty());
                    fumen.clear();
                    index.set(0);
                    pages.set(found);
                    listener.run();
                },
                reason -> complaint.set(Optional.of(Message.of("fumen.unread", reason))));
    }

    private void turn(int by) {
        int wanted = index.get() + by;
        if (wanted >= 0 && wanted < pages.get().size()) {
            index.set(wanted);
            listener.run();
        }
    }
}
