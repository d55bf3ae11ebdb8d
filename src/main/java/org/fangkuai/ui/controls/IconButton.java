package org.fangkuai.ui.controls;

import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button with an icon. Its text is its tooltip too, for when a narrow toolbar shows the icon alone. */
public final class IconButton extends javafx.scene.control.Button {
    private final FontIcon icon = new FontIcon();

    public IconButton() {
        setGraphic(icon);
        Views.explain(this, textProperty());
    }

    public String getIcon() {
        return icon.getIconLiteral();
    }

    /** Sets the icon by its Ikonli name. */
    public void setIcon(String name) {
        icon.setIconLiteral(name);
    }

    /** Makes this a Pause button while something is playing, and a Play button otherwise. */
    public void showPlaying(Texts texts, boolean playing) {
        textProperty().bind(texts.of(playing ? "action.pause" : "viewer.play"));
        icon.setIconCode(playing ? Feather.PAUSE : Feather.PLAY);
    }
}
