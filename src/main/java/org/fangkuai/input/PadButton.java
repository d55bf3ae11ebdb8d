package org.fangkuai.input;

/** What can be pressed on a gamepad. The four face buttons are named by their place, since their labels differ. */
public enum PadButton {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    GUIDE,
    START,
    LEFT_STICK,
    RIGHT_STICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    DPAD_UP,
    DPAD_DOWN,
    DPAD_LEFT,
    DPAD_RIGHT,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    STICK_UP,
    STICK_DOWN,
    STICK_LEFT,
    STICK_RIGHT
}
