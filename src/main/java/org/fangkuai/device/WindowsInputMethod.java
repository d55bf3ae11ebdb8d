package org.fangkuai.device;

import java.util.Optional;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;

/**
 * Turns the input method of Windows off and on for one window. JavaFX leaves it on even where no text can be typed, so
 * that Pinyin takes the letters, Space, the arrows and Shift from a game.
 */
public final class WindowsInputMethod {
    private static final long NO_CONTEXT = 0;
    private static final int IACE_DEFAULT = 0x10;

    private final long getActiveWindow = function("user32", "GetActiveWindow");
    private final long immAssociateContextEx = function("imm32", "ImmAssociateContextEx");

    private WindowsInputMethod() {}

    /**
     * Loads native code, which takes a while, unless the system is not Windows. If that fails, the game can still be
     * played with the input method switched off by hand.
     */
    public static Optional<WindowsInputMethod> load(String system) {
        try {
            return system.startsWith("Windows") ? Optional.of(new WindowsInputMethod()) : Optional.empty();
        } catch (LinkageError unavailable) {
            return Optional.empty();
        }
    }

    /** Acts on the active window, and must be called on that window's thread. Other windows are not affected. */
    public void setEnabled(boolean enabled) {
        long window = JNI.callP(getActiveWindow);
        if (window != 0) {
            JNI.callPPI(window, NO_CONTEXT, enabled ? IACE_DEFAULT : 0, immAssociateContextEx);
        }
    }

    private static long function(String library, String name) {
        return APIUtil.apiGetFunctionAddress(APIUtil.apiCreateLibrary(library), name);
    }
}
