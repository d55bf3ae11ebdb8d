package org.fangkuai.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Course;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.opener.Payoff;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.opener.Opener;
import org.fangkuai.opener.OpenerBook;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.controls.Tile;
import org.fangkuai.ui.controls.TileGrid;
import org.fangkuai.ui.controls.TileList;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.learn.drills.DrillsController;
import org.fangkuai.ui.learn.openers.OpenersController;
import org.fangkuai.ui.learn.puzzles.PuzzleSource;
import org.fangkuai.ui.learn.puzzles.RatingTile;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.practice.LearnPage;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.practice.TaskPictures;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The first page of Learn: what waits today, the courses, two openers and the puzzle rating. */
public final class TodayController extends LearnPage {
    /** Stands for a challenge that begins on an empty board. */
    private static final Thumbnail.Picture A_QUAD = Thumbnail.Picture.of(
            BoardText.parse(List.of("JJJOOTTTL.", "SSJOOZTLL.", "ISSZZZZSL.", "IOOZZLZSS.")),
            Piece.I.facing(Orientation.WEST).covering(Cell.parseAll("9,1 9,2 9,3 9,4")),
            "text");

    private final TodayViewModel model;
    private final BoardViews boards;
    private final LearnController learn;
    private final Navigator navigator;

    @FXML
    private Tile nextLesson;

    @FXML
    private Tile dailyPuzzle;

    @FXML
    private Tile dueMistakes;

    @FXML
    private Tile challenge;

    @FXML
    private Label lessonCount;

    @FXML
    private TileGrid courses;

    @FXML
    private Hyperlink allOpeners;

    @FXML
    private Tile firstOpener;

    @FXML
    private Tile secondOpener;

    @FXML
    private Tile ratingTile;

    TodayController(TodayViewModel model, BoardViews boards, LearnController learn, Navigator navigator) {
        super(boards.texts());
        this.model = model;
        this.boards = boards;
        this.learn = learn;
        this.navigator = navigator;
    }

    @Override
    protected PageView loadList() {
        TileList list = Views.load("today.fxml", TileList.class, this);
        return PageView.of(list, model::refresh, () -> list.focus(nextLesson));
    }

    @FXML
    private void initialize() {
        bindNextLesson();
        bindPuzzle();
        bindMistakes();
        bindChallenge();
        List<Lesson> lessons = LessonBook.standard().lessons();
        lessonCount
                .textProperty()
                .bind(texts.of(model.progress
                        .current()
                        .map(now -> Message.of("lessons.count", now.countDone(lessons), lessons.size()))));
        LessonBook.standard().courses().forEach(course -> courses.getChildren().add(tile(course)));
        allOpeners
                .textProperty()
                .bind(texts.of(
                        "today.allOpeners", OpenerBook.standard().openers().size()));
        bindOpener(firstOpener, 0);
        bindOpener(secondOpener, 1);
        RatingTile.fill(ratingTile, model.progress, boards, () -> learn.showPuzzles(new PuzzleSource.Mixed()));
    }

    private void bindNextLesson() {
        ObservableValue<Optional<Lesson>> next = model.nextLesson();
        List<Lesson> all = LessonBook.standard().lessons();
        nextLesson.show(
                texts.of("today.lesson"),
                next.flatMap(
                        some -> some.map(lesson -> texts.of(lesson.title())).orElse(texts.of("today.allLessonsDone"))),
                boards.appearance(),
                () -> next.getValue()
                        .ifPresentOrElse(learn::showLesson, () -> learn.showList(LearnController.PageId.LESSONS)));
        next.subscribe(some -> {
            nextLesson.setPicture(TaskPictures.of(some.orElse(all.get(all.size() - 1))));
            nextLesson.setDone(some.isEmpty());
        });
        addVerb(nextLesson, "today.begin");
    }

    private void bindPuzzle() {
        dailyPuzzle.show(
                texts.of("today.puzzle"),
                texts.of(model.puzzle.map(
                        some -> some.map(puzzle -> puzzle.theme().label()).orElse(Message.of("today.loading")))),
                boards.appearance(),
                () -> learn.showPuzzles(new PuzzleSource.Daily(model.day.get())));
        model.puzzle.subscribe(
                some -> some.ifPresent(puzzle -> dailyPuzzle.setPicture(TaskPictures.question(puzzle.task()))));
        model.isPuzzleSolved().subscribe(dailyPuzzle::setDone);
        addVerb(dailyPuzzle, "today.solve");
    }

    private void bindMistakes() {
        dueMistakes.show(
                texts.of("today.mistakes"),
                texts.of(model.mistakes.map(due -> Message.of("today.due", due.size()))),
                boards.appearance(),
                learn::showMistakes);
        model.mistakes.subscribe(due -> dueMistakes.setPicture(due.stream()
                .findFirst()
                .map(Mistake::playedMove)
                .map(move -> Thumbnail.Picture.of(
                        move.position().board(), move.lock().piece(), "grade-blunder"))
                .orElse(DrillsController.A_MISTAKE)));
        addVerb(dueMistakes, "today.practise");
    }

    private void bindChallenge() {
        ObservableValue<DailyChallenge> game = model.challenge();
        ObservableValue<OptionalLong> result = model.challengeResult();
        challenge.show(
                texts.of("today.challenge"),
                texts.of(() -> caption(game.getValue(), result.getValue()), game, result),
                boards.appearance(),
                () -> navigator.play(game.getValue()));
        game.subscribe(today -> {
            Board start = today.setup(Handling.DEFAULT)
                    .gameStart(0)
                    .newGame()
                    .snapshot()
                    .board();
            challenge.setPicture(start.height() == 0 ? A_QUAD : Thumbnail.Picture.of(start));
        });
        result.subscribe(best -> challenge.setDone(best.isPresent()));
        addVerb(challenge, "today.play");
    }

    private static Message caption(DailyChallenge game, OptionalLong best) {
        Message name = Formats.name(
                new LeaderboardKey(game.mode().id(), game.category().choices(), OptionalLong.empty(), Difficulty.EASY));
        return best.isEmpty()
                ? Message.of("today.sameForAll", name)
                : Message.of(
                        "today.yourBest",
                        name,
                        Formats.stat(
                                game.setup(Handling.DEFAULT).spec().ranking().stat(), best));
    }

    private Tile tile(Course course) {
        List<Lesson> lessons = course.lessons();
        Tile tile = new Tile();
        tile.setId("course-" + course.id());
        tile.show(
                texts.of(course.title()),
                texts.of(Message.NONE),
                boards.appearance(),
                () -> learn.showLesson(
                        model.progress.current().getValue().nextOf(lessons).orElse(lessons.get(0))));
        tile.setPicture(TaskPictures.of(lessons.get(lessons.size() / 2)));
        ProgressBar bar = new ProgressBar(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        tile.add(bar);
        model.progress.current().subscribe(now -> {
            bar.setProgress((double) now.countDone(lessons) / lessons.size());
            tile.setDone(now.countDone(lessons) == lessons.size());
        });
        return tile;
    }

    private void bindOpener(Tile tile, int index) {
        ObservableValue<Opener> opener = model.openers().map(shown -> shown.get(index));
        ObservableValue<Message> caption = opener.flatMap(shown -> model.progress
                .current()
                .map(now -> Message.of(
                        "category.and",
                        Payoff.of(shown.mainLine()).label(),
                        now.of(shown).label())));
        tile.show(
                texts.of(opener.map(Opener::name)),
                texts.of(caption),
                boards.appearance(),
                () -> learn.showOpener(opener.getValue()));
        opener.subscribe(shown -> tile.setPicture(OpenersController.pictureOf(shown)));
    }

    /** The whole tile is the button. This only says what it does. */
    private void addVerb(Tile tile, String key) {
        tile.add(Views.label(texts.of(key), "verb"));
    }

    @FXML
    private void allOpeners() {
        learn.showList(LearnController.PageId.OPENERS);
    }
}
