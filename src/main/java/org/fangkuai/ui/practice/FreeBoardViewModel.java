package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.coach.Coach;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.input.Action;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;
import org.fangkuai.text.Message;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The free board, on which the player can paint cells, type a queue, play, undo, and ask for the best moves. */
final class FreeBoardViewModel extends ExerciseViewModel {
    private static final int MAX_QUEUE = 500;
    private static final int SUGGESTIONS = 3;

    final ObjectProperty<Block> colour = new SimpleObjectProperty<>(Block.GARBAGE);
    final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<List<Move>> suggestions = new SimpleObjectProperty<>(List.of());
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    final BooleanProperty canRedo = new SimpleBooleanProperty();

    /** Whether the next piece has no room to spawn. */
    final BooleanProperty stuck = new SimpleBooleanProperty();

    private final ObjectProperty<EditablePosition> position;
    /** The game whose rules the board has taken over, until it is cleared or shows a fumen. */
    final ObjectProperty<Optional<GameSetup>> borrowedRules = new SimpleObjectProperty<>(Optional.empty());

    private final GameStart ownStart;
    private final LatestTask<List<Move>> search;
    private final Notices notices;
    private Optional<Cell> lastPainted = Optional.empty();
    private boolean erasing;

    FreeBoardViewModel(GameStart start, Consumer<Runnable> updates, BackgroundTasks tasks, Notices notices) {
        super(start, updates);
        this.notices = notices;
        ownStart = start;
        search = tasks.latest();
        position = new SimpleObjectProperty<>(session.editable());
        position.map(now -> List.of(now.board(), now.queue(), now.held())).subscribe((before, now) -> {
            search.cancel();
            error.set(Optional.empty());
            marks.set(List.of());
            suggestions.set(List.of());
        });
    }

    ObservableValue<String> queue() {
        return position.map(now ->
                BoardText.formatPieces(now.queue().stream().limit(MAX_QUEUE).toList()));
    }

    ObservableValue<String> held() {
        return position.map(now -> now.held().map(Piece::name).orElse(""));
    }

    /** Throws a {@link BadInputException} if the text is not a list of pieces. */
    void setQueue(String typed) {
        edit(now -> now.withQueue(BoardText.parsePieces(typed, MAX_QUEUE)));
    }

    void setHeld(String typed) {
        edit(now -> now.withHeld(BoardText.parsePieces(typed, 1).stream().findFirst()));
    }

    void setGravity(boolean on) {
        update(() -> session.setGravity(on));
    }

    /** Opens a position of a game, under that game's rules. Undo brings back the board as it was. */
    void playOn(GameStart game, EditablePosition from) {
        useRules(game);
        edit(before -> from);
    }

    void clear() {
        useRules(ownStart);
        edit(now -> now.with(Board.EMPTY).withHeld(Optional.empty()).withQueue(List.of()));
    }

    void undo() {
        update(session::undo);
    }

    void redo() {
        update(session::redo);
    }

    /**
     * Begins a mouse stroke. It erases if {@code erase} is true, or if its first cell already has the chosen colour.
     */
    void beginStroke(Cell cell, boolean erase) {
        lastPainted = Optional.empty();
        erasing = erase
                || session.editable()
                        .board()
                        .blockAt(cell)
                        .filter(block -> block.piece() == colour.get().piece())
                        .isPresent();
        continueStroke(cell);
    }

    /** Extends the stroke to a cell. A whole stroke is undone in one step. */
    void continueStroke(Cell cell) {
        if (!lastPainted.equals(Optional.of(cell))) {
            List<Cell> cells = between(lastPainted.orElse(cell), cell);
            update(() -> session.edit(now -> now.with(painted(now.board(), cells)), lastPainted.isPresent()));
            lastPainted = Optional.of(cell);
        }
    }

    void suggest() {
        Snapshot game = session.view().game();
        GameSetup setup = session.gameStart().setup().with(game.liveSettings().handling());
        if (game.falling() != null) {
            search.run(
                    () -> new Coach(setup).suggest(game, SUGGESTIONS),
                    moves -> {
                        suggestions.set(moves);
                        moves.stream().findFirst().ifPresent(this::mark);
                    },
                    notices::post);
        }
    }

    void mark(Move move) {
        marks.set(List.of(new Mark.Hint(move.placement())));
    }

    /** Opens the first page's position. The page's piece is marked until the position changes. */
    @Override
    void show(List<Page> pages) {
        useRules(ownStart);
        edit(before -> Pages.toPlay(pages, before));
        marks.set(pages.get(0).piece().stream()
                .<Mark>map(place -> new Mark.Wanted(place.piece(), place.cells()))
                .toList());
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            suggest();
        }
    }

    @Override
    void refresh() {
        position.set(session.editable());
        canUndo.set(session.canUndo());
        canRedo.set(session.canRedo());
        stuck.set(session.view().game().isOver());
    }

    private void useRules(GameStart game) {
        borrowedRules.set(
                Optional.of(game).filter(other -> !other.equals(ownStart)).map(GameStart::setup));
        update(() -> session.changeRules(game));
    }

    private void edit(UnaryOperator<EditablePosition> change) {
        update(() -> session.edit(change, /* continuesLastEdit= */ false));
    }

    private Board painted(Board board, List<Cell> cells) {
        return erasing ? board.without(cells) : board.without(cells).with(cells, colour.get());
    }

    /** A fast mouse skips cells, so the line between two events is filled in. */
    private static List<Cell> between(Cell from, Cell to) {
        int steps = Math.max(1, Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> from.plus(
                        Math.round((float) (to.x() - from.x()) * step / steps),
                        Math.round((float) (to.y() - from.y()) * step / steps)))
                .distinct()
                .toList();
    }
}
