package org.fangkuai.exchange.tetrio;

import java.util.EnumSet;
import java.util.Set;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.exchange.imported.BagQueue;
import org.fangkuai.exchange.imported.LogWriter;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.RuleSet;

/** Moves, holds and locks the pieces, as the keys and the passing time ask. */
final class Controller {
    /** For how many calls of {@link #fall} a hard drop is ignored after a piece has locked by itself. */
    private static final int SAFE_LOCK = 7;

    private final GameOptions options;
    private final RuleSet rules;
    private final Speed speed;
    private final Playfield field;
    private final BagQueue queue;
    private final LogWriter log;
    private final AutoRepeat autoRepeat;
    private final Set<Button> down = EnumSet.noneOf(Button.class);
    private FallingPiece piece;
    private boolean holdUsed;
    private int safeLock;

    /** Spawns the first piece. */
    Controller(GameOptions options, RuleSet rules, Speed speed, Playfield field, BagQueue queue, LogWriter log) {
        this.options = options;
        this.rules = rules;
        this.speed = speed;
        this.field = field;
        this.queue = queue;
        this.log = log;
        autoRepeat = new AutoRepeat(options.handling());
        piece = create(queue.next());
        enter(false);
    }

    void apply(GameEvent.Key key, int frame) {
        Button button = key.button();
        if (!options.buttons().contains(button)) {
            return;
        }
        if (key.down()) {
            down.add(button);
            log.pressed(button);
            press(key, frame);
        } else {
            down.remove(button);
            if (button.columns() != 0) {
                autoRepeat.release(button);
            }
        }
    }

    /** Lets a part of a frame pass. */
    void advance(double frames, int frame) {
        shift(autoRepeat.advance(frames));
        fall(frames, frame);
    }

    private void press(GameEvent.Key key, int frame) {
        switch (key.button()) {
            case LEFT, RIGHT -> {
                autoRepeat.press(key.button(), key.hoisted());
                shift(1);
            }
            case CW, CCW, HALF -> rotate(key.button().quarterTurns());
            case DROP -> hardDrop(frame);
            case HOLD -> hold();
            case DOWN -> {}
        }
    }

    private void shift(int times) {
        if (times == 0) {
            return;
        }
        Placement from = piece.placement();
        boolean moved = true;
        for (int done = 0; done < times && moved; done++) {
            moved = piece.shift(autoRepeat.direction(), isInstant());
        }
        autoRepeat.setAtWall(!moved);
        movedFrom(from);
    }

    private void rotate(int quarterTurns) {
        if (piece.rotate(quarterTurns)) {
            autoRepeat.cut();
            log.moved(piece.placement());
        }
    }

    private void fall(double frames, int frame) {
        safeLock = Math.max(0, safeLock - 1);
        Placement from = piece.placement();
        boolean locks = piece.fall(speed.distance(frames, down.contains(Button.DOWN)), frames);
        movedFrom(from);
        if (locks) {
            safeLock = options.handling().safeLock() ? SAFE_LOCK : 0;
            lock(frame);
        }
    }

    private void hardDrop(int frame) {
        if (safeLock == 0) {
            Placement from = piece.placement();
            piece.sink();
            field.award((from.y() - piece.placement().y()) * rules.scoring().hardDropPoints());
            log.hardDropped(piece.placement());
            lock(frame);
        }
    }

    private void lock(int frame) {
        field.lock(piece.placement(), piece.spin(), frame);
        holdUsed = false;
        if (!field.isOver()) {
            piece = create(queue.next());
            enter(false);
        }
    }

    private void hold() {
        if (holdUsed) {
            return;
        }
        holdUsed = !options.infiniteHold();
        piece = create(queue.hold(piece.placement().piece()));
        // In the newest engine, a hold that ends the game leaves the slot as it was.
        if (piece.fits() || !options.isNewestEngine()) {
            log.held();
        }
        enter(true);
    }

    private FallingPiece create(Piece next) {
        FallingPiece created = new FallingPiece(next, field.board(), rules, options);
        if (options.isNewestEngine() && options.locking().clutch() && field.hasJustCleared()) {
            created.lift();
        }
        return created;
    }

    /** Brings the new piece into play, or ends the game if it has no room. */
    private void enter(boolean fromHold) {
        autoRepeat.cut();
        autoRepeat.setAtWall(false);
        if (!piece.fits()) {
            field.topOut();
            return;
        }
        log.spawned(piece.placement());
        if (options.handling().initialHold() && down.contains(Button.HOLD) && !fromHold) {
            hold();
            return;
        }
        int quarterTurns = down.stream().mapToInt(Button::quarterTurns).sum() % 4;
        if (options.handling().initialRotation() && quarterTurns != 0) {
            rotate(quarterTurns);
        }
        if (isInstant()) {
            Placement from = piece.placement();
            piece.sink();
            movedFrom(from);
        }
    }

    private boolean isInstant() {
        return speed.isInstant(down.contains(Button.DOWN));
    }

    private void movedFrom(Placement from) {
        Placement to = piece.placement();
        if (down.contains(Button.DOWN)) {
            field.award((from.y() - to.y()) * rules.scoring().softDropPoints());
        }
        log.moved(to);
    }
}
