package org.fangkuai.ui.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;

class StandingsViewModelTest extends OnlineTestBase {
    @Test
    void everyoneHasAPlaceFiguresAndTheMatchScore() {
        hostWith("Ann", "Bob");
        step(() -> models.lobby().change(rules -> rules.withFirstTo(1)));
        startRound();
        step(friends.get(0)::giveUp);
        tap(models.round(), "SPACE");
        pass(1900);
        step(friends.get(1)::giveUp);
        pass(200);
        StandingsViewModel.Table table = table();

        assertThat(say(table.verdict())).isEqualTo("You win the match");
        assertThat(table.columns()).map(OnlineTestBase::say).containsExactly("Time", "PPS", "APM", "Wins");
        assertThat(table.rows())
                .map(row -> row.place() + " " + say(row.name()))
                .containsExactly("1 Me", "2 Bob", "3 Ann");
        assertThat(table.rows().get(0).figures())
                .satisfiesExactly(
                        time -> assertThat(time).isEqualTo("0:02"),
                        pps -> assertThat(Double.parseDouble(pps)).isBetween(0.4, 0.5),
                        apm -> assertThat(apm).isEqualTo("0.00"),
                        wins -> assertThat(wins).isEqualTo("1 / 1"));
        assertThat(say(models.lobby().readyText())).isEqualTo("Rematch");
        assertThat(models.standings().replay().getValue()).contains(saved.get(0));
    }

    @Test
    void whoeverDidNotFinishARaceHasNoTime() {
        hostWith("Ann");
        choose("sprint");
        winRound();
        tap(models.round(), Collections.nCopies(30, "SPACE").toArray(String[]::new));
        pass(200);

        assertThat(table().rows()).map(row -> row.figures().get(0)).containsOnly("–");
    }

    private StandingsViewModel.Table table() {
        return models.standings().table().getValue().orElseThrow();
    }
}
