package org.fangkuai.ui.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.ResultRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.theme.Appearance;

/** Makes the row of a round: who won it, the boards as it ended, both sides' pace, and the score after it. */
record RoundRowViews(MatchViewModel model, Texts texts, ObservableValue<Appearance> appearance) {

    /** More players' boards and figures than this would not fit in a row. */
    private static final int MAX_PLAYERS = 2;

    Region of(RoundSummary round) {
        String note = round.refusal().isPresent()
                ? texts.say(Message.of("match.refused"))
                : Formats.stat(Stat.TIME, round.length())
                        + model.winner(round)
                                .map(winner -> " · " + texts.say(winner))
                                .orElse("");
        ResultRow row =
                new ResultRow(ResultRow.badge(round.number()), toneOf(round), texts.say(model.outcome(round)), note);

        List<Player> players =
                round.byPlace(model.players()).stream().limit(MAX_PLAYERS).toList();
        if (round.refusal().isEmpty()) {
            HBox boards = new HBox();
            boards.getStyleClass().add("final-boards");
            players.stream()
                    .flatMap(player -> round.endOf(player).stream())
                    .forEach(end -> boards.getChildren().add(FinalBoard.of(end.board(), appearance)));
            row.getChildren().add(boards);
            for (Stat stat : round.stats()) {
                String values = players.stream()
                        .map(player -> Formats.stat(stat, round.stat(stat, player)))
                        .collect(Collectors.joining(" · "));
                row.addFigure(texts.say(Formats.name(stat)), values, /* wide= */ true);
            }
        }
        if (model.players().size() > MAX_PLAYERS) {
            row.addResult(texts.say(Message.of("match.wins")), Integer.toString(model.ownWinsAfter(round)));
        } else if (model.players().size() > 1) {
            row.addResult(texts.say(Message.of("match.score")), model.scoreAfter(round));
        }
        return row;
    }

    private ResultRow.Tone toneOf(RoundSummary round) {
        Optional<Player> you = model.you().getValue();
        if (you.filter(round.winners()::contains).isPresent()) {
            return ResultRow.Tone.GOOD;
        }
        return you.filter(round::isLostBy).isPresent() ? ResultRow.Tone.BAD : ResultRow.Tone.PLAIN;
    }
}
