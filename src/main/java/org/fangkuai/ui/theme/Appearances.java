package org.fangkuai.ui.theme;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.settings.Look;

/** Helps to show a picture in another theme than the window's. */
public final class Appearances {
    private Appearances() {}

    /** Reading the style sheets is slow, so it is done only when the look has really changed. */
    public static ObservableValue<Appearance> following(ObservableValue<Look> look) {
        ObjectProperty<Look> distinct = new SimpleObjectProperty<>();
        look.subscribe(distinct::set);
        return distinct.map(shown -> Appearance.of(shown, Optional.empty()));
    }

    /** Returns a style that gives some of a theme's looked-up colours to a node and its children. */
    public static String colours(Appearance appearance, String... names) {
        return Stream.of(names)
                .map(name -> "-" + name + ": "
                        + appearance.palette().get(name).toString().replace("0x", "#") + ";")
                .collect(Collectors.joining());
    }
}
