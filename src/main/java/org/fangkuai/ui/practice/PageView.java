package org.fangkuai.ui.practice;

import javafx.scene.Parent;

/**
 * What a page of Learn shows: its list, or one of its exercises.
 *
 * @param focus gives the keyboard focus to the part that the player will want first
 */
public record PageView(Parent root, Runnable enter, Runnable leave, Runnable focus) {
    /** A view that does nothing while it is out of sight. */
    public static PageView of(Parent root, Runnable enter, Runnable focus) {
        return new PageView(root, enter, () -> {}, focus);
    }
}
