package org.fangkuai.mode;

import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The clears that the help shows. Each is played under the mode's rules to find what it is worth. */
enum ExampleClear {
    SINGLE(Spin.NONE, "OO.....S..", "OOJ...LSS.", "JJJiiiiLSZ"),
    DOUBLE(Spin.NONE, "L.......S.", "LZZJJJooSS", "LLZZTJooIS"),
    TRIPLE(Spin.NONE, "I.........", "IOOSJJJLjj", "IOOSSTJLjZ", "IZZTSTTLjZ"),
    QUAD(Spin.NONE, "OO........", "OOJJJLLLSi", "IZZTJLOOSi", "ILZZTTOOJi", "ILLLTSSJJi"),
    SPIN_SINGLE(Spin.FULL, "JJJL......", "OOJtttSSLL", "OOZZtSS..L"),
    SPIN_DOUBLE(Spin.FULL, "JJJL......", "OOJtttSSLL", "OOZZtSSIIL"),
    SPIN_TRIPLE(Spin.FULL, "LL........", "L.........", "LtJJJSSOOI", "IttZSSLOOI", "ItZZJJLLLI"),
    BACK_TO_BACK(Spin.NONE, new ComboState(0, 1), ".......SS.", "JOOZZLSSTi", "JOOLZZLTTi", "JJLLOOLLTi", "IIIIOOJJJi"),
    COMBO(Spin.NONE, new ComboState(4, 0), "OOJ....LSS", "OOJ....LLI", "ZJJjjj.LSI", "ZZLLSjTTSI"),
    PERFECT_CLEAR(Spin.NONE, "LLLIIIIJoo", "LIIIIJJJoo");

    private final Spin spin;
    private final int comboBefore;
    private final int streakBefore;
    private final String rows;

    ExampleClear(Spin spin, String... rows) {
        this(spin, ComboState.NONE, rows);
    }

    ExampleClear(Spin spin, ComboState before, String... rows) {
        this.spin = spin;
        comboBefore = before.clears();
        streakBefore = before.streak();
        this.rows = String.join(" ", rows);
    }

    /** Whether this is one to four lines without any bonus, which all rules reward. */
    boolean isPlain() {
        return compareTo(QUAD) <= 0;
    }

    HelpSection.Example under(RuleSet rules, ToLongFunction<LineClear> worth) {
        Illustration picture = Illustration.of(rows.split(" "));
        Move move = new Move(picture.piece().orElseThrow(), spin, /* hold= */ false);
        ComboState before = new ComboState(comboBefore, streakBefore);
        LineClear clear = Lock.of(rules, picture.board(), move, before, 0).clear();
        return new HelpSection.Example(
                // The stack is shown in grey, so that the piece stands out.
                Illustration.of(rows.replaceAll("[A-Z]", "X").split(" ")),
                Message.of("help.clear." + Names.of(this), clear.combo()),
                OptionalLong.of(worth.applyAsLong(clear)),
                Message.NONE);
    }
}
