package org.fangkuai.coach;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The presses of {@link Finesse}, in words. */
public final class FinesseText {
    private FinesseText() {}

    public static Message name(Finesse.Press press) {
        return Message.of("press." + Names.of(press));
    }

    /** Lists the presses in words, followed by the drop. */
    public static Message inWords(List<Finesse.Press> presses) {
        return Stream.concat(presses.stream().map(FinesseText::name), Stream.of(Message.of("press.drop")))
                .reduce((left, right) -> Message.of("place.list", left, right))
                .orElseThrow();
    }
}
