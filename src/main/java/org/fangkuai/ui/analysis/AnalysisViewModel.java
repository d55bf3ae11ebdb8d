package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.StudyPages;
import org.fangkuai.input.Action;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.PracticeSession;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.practice.ExerciseViewModel;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/** The analysis board: a study, which the player plays on, edits and steps through. */
public final class AnalysisViewModel extends ExerciseViewModel {
    private static final int MAX_QUEUE = 500;
    private static final int MAX_COMMENT = 1_000;

    final ObjectProperty<Optional<Message>> error = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty canUndo = new SimpleBooleanProperty();
    final BooleanProperty canRedo = new SimpleBooleanProperty();

    /** Whether the next piece has no room to spawn. */
    final BooleanProperty stuck = new SimpleBooleanProperty();

    final PaintViewModel paint;
    final BestMovesViewModel bestMoves;
    final PerfectClearViewModel perfectClears;

    private final ObjectProperty<Study> study;

    /** The position on the board. It differs from the current step's after a hold. */
    private final ObjectProperty<EditablePosition> position;

    private final IntegerProperty openings = new SimpleIntegerProperty();
    private final StudyHistory history = new StudyHistory();
    private final LatestTask<Study> reading;
    private final LongSupplier seeds;

    public AnalysisViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            Notices notices,
            LongSupplier seeds) {
        super(loops, settings);
        this.seeds = seeds;
        reading = tasks.latest();
        study = new SimpleObjectProperty<>(emptyStudy(ExerciseMode.rulesOf(ExerciseMode.MODERN)));
        position = new SimpleObjectProperty<>(study.get().step().position());
        paint = new PaintViewModel(() -> position.get().board(), this::paintBoard);
        bestMoves = new BestMovesViewModel(tasks, notices);
        perfectClears = new PerfectClearViewModel(tasks);
        marks.bind(Bindings.createObjectBinding(
                this::allMarks, study, paint.marks(), bestMoves.marks(), perfectClears.marks()));
        show(study.get());
    }

    ObservableValue<Study> study() {
        return study;
    }

    /** A counter that increases whenever another study takes the place of this one. */
    ObservableValue<Number> openings() {
        return openings;
    }

    /** The name of the rule set, or empty while the rules are those of the game that the position came from. */
    ObservableValue<Optional<String>> ruleSet() {
        return study.map(shown -> Optional.of(shown.start().setup())
                .filter(setup -> setup.mode() instanceof ScenarioMode)
                .map(ExerciseMode::rulesOf));
    }

    ObservableValue<String> queue() {
        return position.map(now ->
                BoardText.formatPieces(now.queue().stream().limit(MAX_QUEUE).toList()));
    }

    ObservableValue<String> held() {
        return position.map(now -> now.held().map(Piece::name).orElse(""));
    }

    /** Opens a position of a game, under that game's rules. Undo brings back what was there. */
    public void open(GameStart game, EditablePosition from) {
        open(Study.of(game, from));
    }

    /** Opens a task under its plain rule set, with its solution as the main line. */
    public void open(Task task) {
        Study empty = emptyStudy(ExerciseMode.rulesOf(task.setup()));
        open(withLine(empty.edit(empty.step().position().with(task.board()).withQueue(task.queue())), task.solution())
                .at(0));
    }

    /** Replaces the study. Undo brings back what was there. */
    void open(Study other) {
        change(other);
        openings.set(openings.get() + 1);
    }

    void clear() {
        open(emptyStudy(ExerciseMode.rulesOf(study.get().start().setup())));
    }

    void setRuleSet(String name) {
        Study empty = emptyStudy(name);
        change(study.get().under(empty.start(), empty.step().position()));
    }

    /** Throws a {@link BadInputException} if the text is not a list of pieces. */
    void setQueue(String typed) {
        change(study.get().edit(position.get().withQueue(BoardText.parsePieces(typed, MAX_QUEUE))));
    }

    void setHeld(String typed) {
        change(study.get()
                .edit(position.get()
                        .withHeld(BoardText.parsePieces(typed, 1).stream().findFirst())));
    }

    void setComment(String typed) {
        if (typed.length() > MAX_COMMENT) {
            throw new BadInputException("analysis.tooLong", MAX_COMMENT);
        }
        change(study.get().withComment(typed.strip()));
    }

    void setGravity(boolean on) {
        update(() -> session.setGravity(on));
    }

    void goTo(int index) {
        if (index != study.get().current()) {
            history.beforeMove(study.get());
            show(study.get().at(index));
        }
    }

    void stepBack() {
        study.get().previous().ifPresent(this::goTo);
    }

    void stepForward() {
        study.get().next().ifPresent(this::goTo);
    }

    void deleteFromHere() {
        change(study.get().withoutRest());
    }

    void undo() {
        show(history.undo(study.get()));
    }

    void redo() {
        show(history.redo(study.get()));
    }

    /** Keeps the line of the selected best move as a variation, and plays its first move. */
    void playBestLine() {
        bestMoves.selectedOrBest().ifPresent(candidate -> {
            Study now = study.get();
            Study first = now.play(candidate.first(), position.get().after(candidate.first()));
            history.beforeMove(now);
            show(withLine(first, candidate.line().subList(1, candidate.line().size()))
                    .at(first.current()));
        });
    }

    /** Reads a fumen in the background. If the text is not one, the study stays as it is. */
    void paste(String text) {
        Study empty = emptyStudy(ExerciseMode.rulesOf(study.get().start().setup()));
        reading.run(
                () -> StudyPages.read(
                        FumenReader.read(text), empty.start(), empty.step().position()),
                this::open,
                reason -> error.set(Optional.of(Message.of("fumen.unread", reason))));
    }

    /** The position on the board, as a page of a fumen. */
    List<Page> positionPages() {
        return StudyPages.of(List.of(study.get()
                .edit(position.get())
                .withComment(study.get().step().comment())
                .step()));
    }

    @Override
    public void perform(Action command) {
        if (command == Action.HINT) {
            bestMoves.selectNext();
        } else if (command == Action.START) {
            playBestLine();
        } else {
            goTo(0);
        }
    }

    @Override
    public void leave() {
        super.leave();
        paint.stop();
    }

    @Override
    protected void placed(PlayedMove move) {
        Study before = study.get();
        Study after = before.play(move.played(), session.editable());
        history.beforeMove(before);
        if (after.steps().size() > before.steps().size()) {
            study.set(after);
        } else {
            show(after);
        }
    }

    @Override
    protected void refresh() {
        EditablePosition now = session.editable();
        position.set(now);
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
        stuck.set(session.view().game().isOver());
        GameSetup setup = session.gameStart().setup().with(handling());
        bestMoves.follow(setup, now);
        perfectClears.follow(setup, now.board());
    }

    private void change(Study other) {
        history.beforeChange(study.get());
        show(other);
    }

    private void show(Study other) {
        error.set(Optional.empty());
        study.set(other);
        update(() -> session.open(other.start(), other.step().position()));
    }

    private void paintBoard(Board board, boolean continuesStroke) {
        if (!continuesStroke) {
            history.beforeChange(study.get());
        }
        show(study.get().edit(position.get().with(board)));
    }

    private List<Mark> allMarks() {
        Study now = study.get();
        Stream<Mark> nextMove = now.next().stream()
                .mapToObj(index -> now.steps().get(index).move())
                .flatMap(Optional::stream)
                .map(move -> new Mark.Wanted(
                        move.placement().piece(), move.placement().cells()));
        List<Mark> solution = perfectClears.marks().getValue();
        return Stream.of(
                        solution.isEmpty() ? nextMove.toList() : solution,
                        bestMoves.marks().getValue(),
                        paint.marks().getValue())
                .flatMap(List::stream)
                .toList();
    }

    private Study emptyStudy(String rulesName) {
        GameStart start = ScenarioMode.freePlay(rulesName).gameStart(seeds.getAsLong());
        return Study.of(start, PracticeSession.firstPosition(start));
    }

    private static Study withLine(Study from, List<Move> line) {
        Study longer = from;
        for (Move move : line) {
            longer = longer.play(move, longer.step().position().after(move));
        }
        return longer;
    }
}
