package org.fangkuai.exchange.tetrio;

import java.util.List;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.text.BadInputException;

/** Refuses a game whose options ask for a rule that the simulator does not have. */
final class PlayableRules {
    /** Each line has an option, and the values with which it can be played. An option that is left out can be too. */
    private static final List<List<String>> PLAYABLE =
            """
            version|15|16|17|18|19
            boardwidth|10
            boardheight|20
            kickset|SRS+
            bagtype|7-bag|7bag
            are|0
            lineclear_are|0
            stock|0
            map|
            survivalmode|none
            masterlevels|false
            can_undo|false
            room_handling|false
            infinite_movement|false
            infinitemovement|false
            spinbonuses|T-spins|all-mini|all-mini+
            combotable|multiplier
            roundmode|down
            passthrough|zero|false|limited
            usebombs|false
            garbageblocking|combo blocking
            garbageentry|instant
            garbagequeue|false
            garbagephase|0
            garbageholesize|1
            garbagecapincrease|0
            garbageabsolutecap|0
            garbageattackcap|0
            messiness_timeout|0
            messiness_nosame|false
            messiness_center|false
            """.lines().map(line -> List.of(line.split("\\|", -1))).toList();

    private PlayableRules() {}

    static void check(JsonTree options, boolean isOldFormat) {
        if (options.get("zenith").flag(false)) {
            throw new BadInputException("error.tetrio.quickPlay");
        }
        for (List<String> line : PLAYABLE) {
            JsonTree option = options.get(line.get(0));
            if (option.isPresent() && !option.isOneOf(line.subList(1, line.size()))) {
                throw refusal(option);
            }
        }
        // Only the old engine lets attacks cross in the way that these values describe.
        JsonTree passthrough = options.get("passthrough");
        if (!isOldFormat && passthrough.isPresent() && !passthrough.word().equals("zero")) {
            throw refusal(passthrough);
        }
    }

    private static BadInputException refusal(JsonTree option) {
        return new BadInputException("error.import.setting", option.name(), Json.quoted(option.value()));
    }
}
