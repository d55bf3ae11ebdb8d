package org.fangkuai.exchange.jstris;

import com.google.gson.JsonElement;
import java.util.List;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The settings at the head of a replay.
 *
 * @param startedAt in milliseconds since 1970
 * @param lines the lines or garbage rows that finish a race, or 0 in any other game
 * @param softDropRows how far a piece falls in one step while soft drop is on
 */
record JstrisSettings(double version, String seed, long startedAt, JstrisMode mode, int lines, int softDropRows) {
    private static final int OLDEST_VERSION = 3;
    private static final int MAX_SEED_LENGTH = 1000;
    private static final int MAP = 6;
    private static final int USER_MODE = 9;
    private static final List<Integer> SOFT_DROP_ROWS = List.of(1, 1, 2, 3, 21);
    private static final int DEFAULT_SOFT_DROP = 2;

    static JstrisSettings read(JsonTree settings) {
        double version = settings.get("v").require(number -> Json.number(number, 0, Integer.MAX_VALUE));
        if (version < OLDEST_VERSION) {
            throw new BadInputException(
                    "error.jstris.version", Message.excerpt(settings.get("v").word()));
        }
        requireDefault(settings.get("r"), Message.of("jstris.ruleSet"));
        requireDefault(settings.get("bbs"), Message.of("jstris.pieceSet"));
        requireDefault(settings.get("rnd"), Message.of("jstris.randomiser"));
        int modeAndLength = settings.get("m").integer(0, Integer.MAX_VALUE, 0);
        JstrisMode mode = mode(modeAndLength >> Short.SIZE);
        return new JstrisSettings(
                version,
                settings.get("seed").require(JstrisSettings::seed),
                (long) settings.get("gameStart").number(0, ReplayInfo.LATEST, 0),
                mode,
                mode.lines(modeAndLength & 0xFFFF),
                SOFT_DROP_ROWS.get(
                        settings.get("softDropId").integer(0, SOFT_DROP_ROWS.size() - 1, DEFAULT_SOFT_DROP)));
    }

    private static JstrisMode mode(int number) {
        if (number == MAP || number == USER_MODE) {
            throw new BadInputException("error.jstris.map", number);
        }
        return JstrisMode.numbered(number).orElseThrow(() -> new BadInputException("error.jstris.mode", number));
    }

    private static void requireDefault(JsonTree setting, Message meaning) {
        if (setting.isPresent() && !setting.isOneOf(List.of("0"))) {
            throw new BadInputException("error.jstris.setting", meaning, setting.name(), Json.quoted(setting.value()));
        }
    }

    private static String seed(JsonElement value) {
        String seed = value.isJsonPrimitive() ? value.getAsString() : Json.text(value);
        if (seed.length() > MAX_SEED_LENGTH) {
            throw new BadInputException("error.jstris.seed", MAX_SEED_LENGTH);
        }
        return seed;
    }
}
