package org.fangkuai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.fangkuai.board.Orientation;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Grade;
import org.fangkuai.engine.Outcome;
import org.fangkuai.history.Ending;
import org.fangkuai.input.Action;
import org.fangkuai.mode.Opponent;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Spin;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.settings.Theme;
import org.fangkuai.sound.Tune;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The names of these constants appear in saved files and in the commands' output, so renaming one would break
 * compatibility with a release.
 */
class StoredNamesTest {
    static Stream<Arguments> released() {
        return Stream.of(
                arguments(RuleSetId.class, "classic retro modern nes"),
                arguments(Button.class, "left right down drop cw ccw half hold"),
                arguments(Orientation.class, "north east south west"),
                arguments(Spin.class, "none mini full"),
                arguments(Outcome.class, "finished lost ended"),
                arguments(Ending.class, "finished lost abandoned"),
                arguments(Grade.class, "best good inaccuracy mistake blunder"),
                arguments(Opponent.class, "novice casual skilled expert master person program"),
                arguments(Handling.Opposite.class, "atOnce afterDelay"),
                arguments(Theme.class, "night day dos carnival"),
                arguments(Tune.class, "ferry lanterns scaffold"),
                arguments(
                        Action.class,
                        "left right down drop cw ccw half hold start pause restart end easy normal hard hint demo"
                                + " records watch review practice mistakes copyFumen openReplay mute fullScreen"
                                + " settings help about exit"));
    }

    @ParameterizedTest
    @MethodSource("released")
    void eachReleasedNameStillExists(Class<? extends Enum<?>> type, String names) {
        assertThat(Stream.of(type.getEnumConstants()).map(Names::of)).contains(names.split(" "));
    }

    @Test
    void eachReleasedFaultKeepsItsName() {
        String names = "topsOut missesSpin missesFour wastesSlot blocksWell covers seals buries noPlace burns"
                + " missesRows shaft tooHigh finishesLater uneven sequel";

        assertThat(Stream.of(Fault.values()).map(Fault::id)).contains(names.split(" "));
    }
}
