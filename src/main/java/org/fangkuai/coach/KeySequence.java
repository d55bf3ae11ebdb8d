package org.fangkuai.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** The presses that make a spin or a tuck. A soft drop counts as one press, however far it goes. */
public record KeySequence(List<Button> buttons) {
    /** Returns the presses of a move that a plain drop cannot make. Under console timing they depend on the frame, so there are none to show. */
    static Optional<KeySequence> of(Move move, LegalMoves legal) {
        Position position = legal.visible().position();
        boolean covered = PlacementAnalysis.of(position, move).isUnderAnOverhang();
        if (!(covered || move.spin() != Spin.NONE) || Pathfinder.dependsOnHeldKeys(position.rules())) {
            return Optional.empty();
        }
        return legal.pathfinder().route(move).map(KeySequence::of);
    }

    private static KeySequence of(Route route) {
        List<Button> buttons = new ArrayList<>();
        for (Route.Press step : route.presses()) {
            if (step.input() instanceof PlayerInput.Press press
                    && !(press.button() == Button.DOWN
                            && !buttons.isEmpty()
                            && buttons.get(buttons.size() - 1) == Button.DOWN)) {
                buttons.add(press.button());
            }
        }
        return new KeySequence(List.copyOf(buttons));
    }

    public Message inWords() {
        return buttons.stream()
                .map(button -> Message.of("press." + Names.of(button)))
                .reduce((left, right) -> Message.of("place.list", left, right))
                .orElseThrow();
    }
}
