package org.fangkuai.ui.board;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fangkuai.session.ViewState;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.FitBox;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Views;

/** The place beside the board where the current {@link Callout} appears. It keeps its room while there is none. */
final class CalloutView extends StackPane {
    private static final double SLIDE_SHARE = 0.15;

    private final VBox box = new VBox();

    CalloutView(Texts texts, ObservableValue<ViewState> view, ObservableValue<Appearance> appearance) {
        ObservableValue<Callout> callout = Changes.of(view.when(Views.isInScene(this))
                .map(now -> Callout.of(now, appearance.getValue().look().reducedMotion())));
        getStyleClass().add("callout-place");
        setMouseTransparent(true);
        box.getStyleClass().add("callout");
        box.setMaxHeight(USE_PREF_SIZE);
        // Sliding and fading then reuse one image of the text.
        box.setCache(true);

        getChildren().add(box);
        for (Callout.Line line : Callout.Line.values()) {
            ObservableValue<Message> text = callout.map(now -> now.lines().getOrDefault(line, Message.NONE));
            addLine(texts, line, text);
        }
        // A binding would mark the node as changed at every pulse.
        callout.map(Callout::opacity).subscribe(opacity -> {
            box.setOpacity(opacity);
            box.setVisible(opacity > 0);
        });
        callout.map(Callout::offset)
                .subscribe(offset -> box.setTranslateX(snapPositionX(-SLIDE_SHARE * getWidth() * offset)));
    }

    private void addLine(Texts texts, Callout.Line line, ObservableValue<Message> text) {
        ObservableValue<Message> shown = Changes.of(text);
        FitBox row =
                FitBox.of(Views.label(texts.of(shown).map(words -> words.toUpperCase(Locale.ROOT)), Names.of(line)));
        Views.showWhile(shown.map(message -> !message.equals(Message.NONE)), row);
        box.getChildren().add(row);
    }
}
