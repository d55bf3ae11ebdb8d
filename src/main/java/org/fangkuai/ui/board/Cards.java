package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import org.fangkuai.input.Device;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.settings.Hud;
import org.fangkuai.stats.Stat;
import org.fangkuai.ui.loop.GameState;

/** Makes the cards for a game's {@link Hud}, and chooses the side of the board for each. */
final class Cards {
    /** A longer list is split, so that a part of it can move to the other side. */
    private static final int ROWS_PER_CARD = 6;

    private static final int ROWS_PER_SLIM_CARD = 4;

    private final BoardViews views;
    private final GameState state;
    private final BoardRole role;
    private final Map<Stat, Node> declared;

    /**
     * {@code declared} holds the headline cards that are declared in FXML. Any other statistic gets a {@link StatCard}.
     */
    Cards(BoardViews views, GameState state, BoardRole role, Map<Stat, Node> declared) {
        this.views = views;
        this.state = state;
        this.role = role;
        this.declared = declared;
    }

    /** The most important card comes first, because a small window leaves out the last ones. */
    List<Node> of(ModeSpec spec, Hud hud, Node callout) {
        // The figures go on the left if a long queue fills the right side, or if a hold card is already on the left.
        HPos side = spec.rules().previews() > 1 || spec.rules().hasHold() ? HPos.LEFT : HPos.RIGHT;
        List<Node> cards = new ArrayList<>();
        for (Stat stat : hud.headlines()) {
            cards.add(on(
                    side,
                    Objects.requireNonNullElseGet(declared.get(stat), () -> new StatCard(stat, views.texts(), state))));
        }
        details(hud, spec.seats().hasOpponents()).forEach(card -> cards.add(on(side, card)));
        if (hud.splits()) {
            cards.add(on(HPos.RIGHT, new SplitsCard(views.texts(), state)));
        }
        if (hud.pieceCounts() && side == HPos.RIGHT) {
            cards.add(on(HPos.LEFT, new PieceCountsCard(views, state)));
        }
        if (hud.keyHints() && !spec.seats().hasOpponents()) {
            cards.add(on(
                    side == HPos.LEFT || spec.hud().shows(HudSpec.Extra.DOS_SCREEN) ? HPos.RIGHT : HPos.LEFT, keys()));
        }
        cards.add(side == HPos.LEFT ? 0 : cards.size(), on(HPos.LEFT, callout));
        return cards;
    }

    private List<DetailsCard> details(Hud hud, boolean slim) {
        List<Consumer<DetailsCard>> rows = new ArrayList<>();
        if (hud.lines()) {
            rows.add(DetailsCard::addLines);
        }
        hud.listed().stream()
                .filter(stat -> stat != Stat.FINESSE_FAULTS)
                .forEach(stat -> rows.add(card -> card.add(stat)));
        if (hud.best() && role == BoardRole.PLAYED) {
            rows.add(DetailsCard::addBest);
        }
        // Finesse comes last, because it keeps a line free under itself.
        if (hud.listed().contains(Stat.FINESSE_FAULTS) && role != BoardRole.DEMO) {
            rows.add(card -> card.add(Stat.FINESSE_FAULTS));
        }
        List<DetailsCard> cards = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            if (index % (slim ? ROWS_PER_SLIM_CARD : ROWS_PER_CARD) == 0) {
                cards.add(new DetailsCard(views.texts(), state, slim));
            }
            rows.get(index).accept(cards.get(cards.size() - 1));
        }
        return cards;
    }

    private Node keys() {
        return new KeysCard(
                views.texts(),
                "card.keys",
                state,
                state.bindings(views.settings(), Device.KEYBOARD),
                /* lights= */ role != BoardRole.PLAYED);
    }

    static Node on(HPos side, Node card) {
        CardColumns.setSide(card, side);
        return card;
    }
}
