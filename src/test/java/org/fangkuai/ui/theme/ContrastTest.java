package org.fangkuai.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.fangkuai.settings.Look;
import org.fangkuai.settings.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContrastTest {
    private static final List<String> BACKGROUNDS =
            List.of("ground", "bar", "card", "board", "control", "control-hover");

    static Stream<Look> looks() {
        return Stream.of(Theme.values())
                .flatMap(theme -> IntStream.range(0, 4)
                        .mapToObj(bits -> new Look(theme, true, true, bits % 2 == 1, bits >= 2, false)));
    }

    @ParameterizedTest
    @MethodSource("looks")
    void everyTextColourContrastsWithEveryBackground(Look look) {
        Palette palette = Appearance.of(look, Optional.empty()).palette();
        double minContrast = look.highContrast() ? 7 : 4.5;

        for (String foreground : List.of("text", "muted", "accent")) {
            for (String background : BACKGROUNDS) {
                assertThat(contrast(palette.get(foreground), palette.get(background)))
                        .as("%s on %s", foreground, background)
                        .isGreaterThanOrEqualTo(minContrast);
            }
        }
        for (String name :
                List.of("grade-best", "grade-inaccuracy", "grade-mistake", "grade-blunder", "spin", "quad")) {
            for (String background : List.of("card", "board", "control")) {
                assertThat(contrast(palette.get(name), palette.get(background)))
                        .as("%s on %s", name, background)
                        .isGreaterThanOrEqualTo(minContrast);
            }
        }
        assertThat(contrast(palette.get("on-accent"), palette.get("accent"))).isGreaterThanOrEqualTo(minContrast);
    }

    @Test
    void theContrastFormulaMatchesWcag() {
        assertThat(contrast(Color.BLACK, Color.WHITE)).isCloseTo(21, within(0.01));
        assertThat(contrast(Color.web("#767676"), Color.WHITE)).isCloseTo(4.54, within(0.01));
    }

    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
