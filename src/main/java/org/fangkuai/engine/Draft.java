package org.fangkuai.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;

/**
 * A game taken back to the moment before its piece came, to be changed and played on. It keeps the counts, the chain and the
 * bag, and has no goal, no garbage waiting and no key down.
 */
public record Draft(RuleSet rules, Preferences preferences, Well well, Supply supply, Tally tally) {
    public static Draft of(Snapshot game) {
        RuleSet rules = game.rules();
        Supply supply = game.piece()
                .map(piece -> game.supply().returning(asDealt(piece.shape(), rules)))
                .orElse(game.supply());
        return new Draft(rules, game.preferences(), game.well(), supply, game.tally());
    }

    public Draft with(Well other) {
        return new Draft(rules, preferences, other, supply, tally);
    }

    /** The rules must have the same shapes. */
    public Draft under(RuleSet other) {
        return new Draft(other, preferences, well, supply, tally);
    }

    public Draft with(Handling handling) {
        return new Draft(rules, preferences.with(handling), well, supply, tally);
    }

    /** After these the randomiser begins afresh. */
    public Draft withQueue(List<Piece> pieces) {
        List<Shape> shapes = pieces.stream().map(rules.rotation()::spawnShape).toList();
        return new Draft(rules, preferences, well, supply.withQueue(shapes, rules), tally);
    }

    public Draft withHeld(Optional<Piece> piece) {
        return new Draft(
                rules,
                preferences,
                well,
                supply.withHeld(piece.map(rules.rotation()::spawnShape).orElse(null)),
                tally);
    }

    /** The pieces that have been dealt, from the one that will fall. */
    public List<Piece> queue() {
        return supply.queue().stream().map(Dealt::piece).toList();
    }

    public Optional<Piece> held() {
        return Optional.ofNullable(supply.held()).map(Dealt::piece);
    }

    /** The well and the pieces after a placement of the next piece, or else of the one that a hold brings. */
    public Draft after(Placement placement) {
        Supply left = supply.withoutNext(rules);
        if (supply.next().piece() != placement.piece()) {
            left = left.holding(supply.next()).withoutNext(rules);
        }
        Well filled = well.with(placement.cells(), new Block(placement.piece(), left.taken()));
        return new Draft(rules, preferences, filled.withoutFullRows(), left.afterLock(), tally);
    }

    /** A game at time 0, in which the piece has just come. If it has no room, that game is over. */
    public Game start() {
        Game game = new Game(new Snapshot(
                rules,
                Goal.ENDLESS,
                preferences,
                0,
                0,
                well,
                null,
                0,
                supply,
                tally,
                Incoming.NONE,
                0,
                Set.of(),
                Motion.of(rules.timing(), 0),
                null));
        game.advanceTo(0);
        return game;
    }

    private static Shape asDealt(Shape shape, RuleSet rules) {
        return rules.randomiser().candidates(rules.rotation()).contains(shape)
                ? shape
                : rules.rotation().spawnShape(shape.piece());
    }
}
