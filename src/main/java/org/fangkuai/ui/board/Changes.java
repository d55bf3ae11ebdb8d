package org.fangkuai.ui.board;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Keeps the work of each pulse small. */
public final class Changes {
    private Changes() {}

    /**
     * Returns a value that is invalidated only when the source really changes. Anything that is mapped from a view state
     * is invalidated at every pulse, so a text that was bound to it would be formatted again each time.
     */
    public static <T> ObservableValue<T> of(ObservableValue<T> source) {
        ObjectProperty<T> latest = new SimpleObjectProperty<>();
        source.subscribe(latest::set);
        return latest;
    }
}
