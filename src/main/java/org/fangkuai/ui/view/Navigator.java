package org.fangkuai.ui.view;

import java.util.List;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.history.ImportedFile;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.RecordedRound;

/** The requests that a screen can make of the window, such as opening another screen. */
public interface Navigator {
    /** Goes to the screen from which this one was opened. */
    void back();

    void watch(GameRecord replay);

    /** Watches one of the rounds of a match. */
    void watchRound(GameRecord round, List<RecordedRound> match);

    void review(GameRecord replay);

    /** Shows the rounds of a stored match, and selects the one that has the given game. */
    void showMatch(ReplayFile match, long game);

    /** Opens the position of a mistake in Learn, so that the player can try the move again. */
    void retry(Mistake mistake);

    /** Asks the player for a file name, and saves a copy of the replay. */
    void saveAs(Replay replay);

    /** Asks for the first round's file name, and saves a copy of each round in that folder. */
    void saveAs(List<Replay> rounds);

    /** Asks the player for a file name, and saves a copy of the original file. */
    void saveAs(ImportedFile file);

    /** Lets the player continue a replay's game from the given time. */
    void takeOver(Replay replay, long time);

    /**
     * Gets a race against a game's ghost ready, in that game's mode. Offer it for the games and the history entries
     * that {@code Ghost.canRace} accepts.
     */
    void race(GameRecord game);

    /** Opens a position on the analysis board, under the rules of its game. */
    void analyse(GameStart game, EditablePosition position);

    /** Opens the position of a lesson or a puzzle on the analysis board, with its solution. */
    void analyse(Task task);

    /** Drills the shape that some pages of a fumen show. */
    void drill(List<Page> pages);

    void learn(Lesson lesson);

    /** Puts puzzles of a theme to the player. */
    void solve(PuzzleTheme theme);

    void play(DailyChallenge challenge);
}
