package org.fangkuai.ui.view;

import javafx.collections.ObservableMap;
import org.fangkuai.ui.i18n.Texts;

/** The controller of an FXML view. The FXML refers to translated texts as {@code ${controller.text.some.key}}. */
public abstract class Controller {
    protected final Texts texts;

    protected Controller(Texts texts) {
        this.texts = texts;
    }

    public final ObservableMap<String, Object> getText() {
        return texts.tree();
    }
}
