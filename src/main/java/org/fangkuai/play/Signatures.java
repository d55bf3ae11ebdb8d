package org.fangkuai.play;

import java.util.concurrent.ThreadLocalRandom;
import org.fangkuai.replay.Signature;

/** Signs games by the system's clock. */
public final class Signatures {
    private Signatures() {}

    public static Signature now(String name) {
        return new Signature(ThreadLocalRandom.current().nextLong(), name, System.currentTimeMillis());
    }
}
