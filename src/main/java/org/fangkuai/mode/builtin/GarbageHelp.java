package org.fangkuai.mode.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.mode.HelpSection;
import org.fangkuai.mode.Illustration;
import org.fangkuai.mode.goals.ClearGarbage;
import org.fangkuai.mode.goals.RisingGarbage;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;

/** The help's sections for the modes whose garbage comes from the goal. */
final class GarbageHelp {
    private static final HelpSection.Example FILL_THE_GAP = HelpSection.Example.of(
            Illustration.of("...ll.....", "....l.....", "XXXXlXXXXX", "XXXXXXX.XX", "X.XXXXXXXX"), "help.gap");
    private static final HelpSection.Example KEEP_IT_OPEN = HelpSection.Example.of(
            Illustration.of("......oo..", "......oo..", "XXXXXXX.XX", "X.XXXXXXXX", "XXXXX.XXXX"), "help.covered");

    private GarbageHelp() {}

    static HelpSection digging(int rows, int messiness) {
        Illustration deep = Illustration.of("XX.XXXXXXX", "XXXXXX.XXX", "XXXX.XXXXX", "XXXXXXXX.X", ".XXXXXXXXX");
        return section(
                messiness,
                rows > ClearGarbage.MAX_AT_ONCE
                        ? HelpSection.Example.of(deep, "help.refill", rows, ClearGarbage.MAX_AT_ONCE)
                        : HelpSection.Example.of(deep, "help.startingRows", rows));
    }

    static HelpSection rising(int startingRows, RisingGarbage.Pace pace, int messiness) {
        Illustration risen = Illustration.of("..SS...OO.", "JSS.TTTOO.", "JJJ..TIIII", "XXXXXX.XXX", "XX.XXXXXXX");
        List<HelpSection.Example> examples = new ArrayList<>();
        if (startingRows > 0) {
            examples.add(HelpSection.Example.of(
                    Illustration.of("XX.XXXXXXX", "XXXXXX.XXX", "XXXX.XXXXX"), "help.startingRows", startingRows));
        }
        if (pace.speedUp() > 0) {
            examples.add(HelpSection.Example.of(
                    risen,
                    "help.faster",
                    seconds(pace.interval()),
                    pace.speedUp(),
                    seconds(RisingGarbage.Pace.SHORTEST)));
        } else if (!pace.equals(RisingGarbage.Pace.NEVER)) {
            examples.add(HelpSection.Example.of(risen, "help.steady", seconds(pace.interval())));
        }
        return section(messiness, examples.toArray(HelpSection.Example[]::new));
    }

    private static HelpSection section(int messiness, HelpSection.Example... first) {
        return new HelpSection(
                "garbage",
                Stream.concat(Stream.of(first), Stream.of(FILL_THE_GAP, KEEP_IT_OPEN))
                        .toList(),
                Message.of("help.messiness", messiness));
    }

    private static double seconds(long time) {
        return (double) time / Time.SECOND;
    }
}
