package org.fangkuai.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.HPos;
import javafx.scene.Node;
import org.fangkuai.input.Device;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.loop.GameState;

/** Chooses the cards that a mode asks for, and the side of the board for each. */
final class Cards {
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
    List<Node> of(ModeSpec spec) {
        // The cards go on the left if a long queue fills the right side, or if a hold card is already on the left.
        HPos side = spec.rules().previews() > 1 || spec.rules().hasHold() ? HPos.LEFT : HPos.RIGHT;
        List<Node> cards = new ArrayList<>();
        if (spec.seats().hasOpponents() && !spec.hud().shows(HudSpec.Extra.PLAYER_NAMES)) {
            cards.add(on(HPos.LEFT, wins(spec)));
        }
        for (Stat stat : spec.hud().headlines()) {
            cards.add(on(
                    side,
                    Objects.requireNonNullElseGet(declared.get(stat), () -> StatCard.of(stat, views.texts(), state))));
        }
        if (!spec.seats().hasOpponents()) {
            cards.addAll(solo(spec.hud(), side));
        }
        return cards;
    }

    private List<Node> solo(HudSpec hud, HPos side) {
        List<Node> cards = new ArrayList<>();
        if (hud.shows(HudSpec.Extra.SPLITS)) {
            cards.add(on(side, new SplitsCard(views.texts(), state)));
        }
        cards.add(on(side, new DetailsCard(views.texts(), state, role)));
        if (hud.shows(HudSpec.Extra.PIECE_COUNTS) && side == HPos.RIGHT) {
            cards.add(on(HPos.LEFT, new PieceCountsCard(views, state)));
        }
        Node keys = new KeysCard(
                views.texts(),
                "card.keys",
                state,
                state.bindings(views.settings(), Device.KEYBOARD),
                /* lights= */ role != BoardRole.PLAYED);
        cards.add(on(side == HPos.LEFT || hud.shows(HudSpec.Extra.DOS_SCREEN) ? HPos.RIGHT : HPos.LEFT, keys));
        return cards;
    }

    private Node wins(ModeSpec spec) {
        Message name = role == BoardRole.OPPONENT
                ? Formats.value(
                        Names.of(spec.seats().at(state.viewProperty().get().seat())))
                : Message.of("card.wins");
        return new StatCard(
                "wins",
                views.texts().of(name),
                state,
                view -> Integer.toString(view.playInfo().matchScore().winsOf(view.seat())));
    }

    static Node on(HPos side, Node card) {
        BoardLayout.setSide(card, side);
        return card;
    }
}
