package org.fangkuai.session;

import java.util.concurrent.ThreadLocalRandom;
import org.fangkuai.replay.ReplayInfo;

/** Signs games by the system's clock. */
public final class ReplayInfos {
    private ReplayInfos() {}

    public static ReplayInfo now(String name) {
        return new ReplayInfo(ThreadLocalRandom.current().nextLong(), name, System.currentTimeMillis());
    }
}
