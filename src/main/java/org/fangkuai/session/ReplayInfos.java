package org.fangkuai.session;

import java.util.concurrent.ThreadLocalRandom;
import org.fangkuai.replay.ReplayInfo;

/** Creates the {@link ReplayInfo} of a new game, with a random id and the current time. */
public final class ReplayInfos {
    private ReplayInfos() {}

    public static ReplayInfo now(String name) {
        return new ReplayInfo(ThreadLocalRandom.current().nextLong(), name, System.currentTimeMillis());
    }
}
