package org.fangkuai.input;

import java.util.List;
import java.util.Optional;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;

/** Everything that can be bound to a key: the game's buttons, and the menu commands. */
public enum Action implements Bindable {
    LEFT(Button.LEFT),
    RIGHT(Button.RIGHT),
    DOWN(Button.DOWN),
    DROP(Button.DROP),
    CW(Button.CW),
    CCW(Button.CCW),
    HALF(Button.HALF),
    HOLD(Button.HOLD),
    UNDO(null),
    NEXT_TARGET(null),
    AUTO_TARGET(null),
    START(null),
    PAUSE(null),
    RESTART(null),
    END(null),
    EASY(null),
    NORMAL(null),
    HARD(null),
    HINT(null),
    DEMO(null),
    RECORDS(null),
    WATCH(null),
    REVIEW(null),
    PRACTICE(null),
    MISTAKES(null),
    COPY_FUMEN(null),
    OPEN_REPLAY(null),
    MUTE(null),
    FULL_SCREEN(null),
    SETTINGS(null),
    HELP(null),
    ABOUT(null),
    EXIT(null);

    public static final List<Action> ALL = List.of(values());

    private final @Nullable Button button;

    Action(@Nullable Button button) {
        this.button = button;
    }

    public static Action choosing(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> EASY;
            case NORMAL -> NORMAL;
            case HARD -> HARD;
        };
    }

    /** The game's button, unless this is a command. */
    public Optional<Button> button() {
        return Optional.ofNullable(button);
    }

    /** Whether this action chooses who gets the player's garbage, which is possible only in a room. */
    public boolean choosesTarget() {
        return this == NEXT_TARGET || this == AUTO_TARGET;
    }

    /**
     * Whether this action is available under a rule set. A command always is, and a button only if the rules enable it.
     */
    public boolean appliesUnder(RuleSet rules) {
        return button == null || rules.buttons().contains(button);
    }

    @Override
    public Message label() {
        return Message.of("action." + Names.of(this));
    }
}
