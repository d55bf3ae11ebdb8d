package org.fangkuai.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.engine.Dealt;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Chain;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * What a player knows when a piece is to be placed.
 *
 * @param queue the falling piece as it spawned, and the previews
 * @param holds whether the rules have a hold
 * @param upcoming the shapes that can follow the last preview
 * @param incoming the rows of garbage that wait
 * @param rowsLeft those that end a race; in any other game it means nothing
 */
public record Outlook(
        Well well,
        List<Shape> queue,
        @Nullable Shape held,
        boolean holds,
        List<Shape> upcoming,
        Chain chain,
        int incoming,
        int rowsLeft,
        Mobility mobility) {
    public static Outlook of(Snapshot seen, Mobility mobility) {
        RuleSet rules = seen.rules();
        Dealt held = seen.supply().held();
        Shape falling = rules.rotation().spawnShape(seen.piece().orElseThrow().piece());
        return new Outlook(
                seen.well(),
                Stream.concat(Stream.of(falling), seen.previews().stream().map(Dealt::shape))
                        .toList(),
                held == null ? null : held.shape(),
                rules.buttons().contains(Button.HOLD),
                seen.supply().dealer().randomiser().candidates(rules.rotation()),
                seen.tally().chain(),
                seen.incoming().rows().size(),
                (int) Math.min(Integer.MAX_VALUE, seen.goal().remaining(seen)),
                mobility);
    }

    /** The piece that a hold would bring, if it is known. */
    public Optional<Shape> alternative() {
        return holds
                ? Stream.concat(Stream.ofNullable(held), queue.stream().skip(1)).findFirst()
                : Optional.empty();
    }
}
