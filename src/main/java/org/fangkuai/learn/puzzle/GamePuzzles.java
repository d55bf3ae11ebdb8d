package org.fangkuai.learn.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.GarbageRule;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;

/** Finds puzzles in a played game: chances that the player had with the visible pieces, and did not take. */
public final class GamePuzzles {
    static final int MAX_PUZZLES = 3;

    /** In a longer game, only this many evenly spaced moves are looked at. */
    private static final int MAX_MOVES = 400;

    /** These limits on the work keep a game to a second or two. */
    private static final long POSITIONS_PER_SEARCH = 150_000;

    private static final long POSITIONS_PER_THEME = 3_000_000;

    /** A chance counts as taken if the player did the same within this many moves more than the puzzle has pieces. */
    private static final int GRACE_MOVES = 4;

    /** The themes whose misses cost most come first. */
    private static final List<PuzzleTheme> THEMES = List.of(
            PuzzleTheme.SURVIVAL,
            PuzzleTheme.PERFECT_CLEAR,
            PuzzleTheme.T_SPIN_TRIPLE,
            PuzzleTheme.T_SPIN_DOUBLE,
            PuzzleTheme.QUAD,
            PuzzleTheme.DIG,
            PuzzleTheme.TUCK,
            PuzzleTheme.SLOT,
            PuzzleTheme.COMBO);

    /** A puzzle, and the number of the move before which the game had its position. */
    public record Found(int moveNumber, Puzzle puzzle) {}

    private final List<PlayedMove> moves;
    private final PuzzleMiner miner;
    private final MoveGenerators generators;
    private final List<Found> found = new ArrayList<>();

    private GamePuzzles(List<PlayedMove> moves, GameSetup setup) {
        this.moves = moves;
        miner = new PuzzleMiner(setup, POSITIONS_PER_SEARCH);
        Snapshot first = moves.get(0).before().game();
        generators = new MoveGenerators(
                first.rules(), first.liveSettings().handling().kicks());
    }

    /** Returns a few puzzles of different themes, in the order of the game. The moves are those of one whole game. */
    public static List<Found> in(List<PlayedMove> moves) {
        return moves.stream()
                .findFirst()
                .flatMap(first -> exerciseFor(first.position().rules()))
                .map(setup -> new GamePuzzles(moves, setup).search())
                .orElse(List.of());
    }

    /** There is none for a board of a custom height. */
    private static Optional<GameSetup> exerciseFor(RuleSet played) {
        for (String name : ExerciseMode.RULE_SETS) {
            RuleSet rules = ExerciseMode.setup(name, /* hold= */ true).spec().rules();
            if (rules.rotation().shapes().equals(played.rotation().shapes())
                    && rules.bounds().visibleRows() == played.bounds().visibleRows()) {
                return Optional.of(ExerciseMode.setup(name, played.hasHold() || !rules.hasHold()));
            }
        }
        return Optional.empty();
    }

    private List<Found> search() {
        THEMES.forEach(theme -> lastMissed(theme).ifPresent(found::add));
        return found.stream().sorted(Comparator.comparingInt(Found::moveNumber)).toList();
    }

    /** Of several positions with the same chance, the last one makes the simplest puzzle. */
    private Optional<Found> lastMissed(PuzzleTheme theme) {
        int stride = (moves.size() + MAX_MOVES - 1) / MAX_MOVES;
        long limit = miner.positionsTried() + POSITIONS_PER_THEME;
        for (int index = moves.size() - 1; index >= 0 && miner.positionsTried() < limit; index -= stride) {
            Optional<Found> missed = isWanted(moves.get(index)) ? missedAt(index, theme) : Optional.empty();
            if (missed.isPresent()) {
                return missed;
            }
        }
        return Optional.empty();
    }

    private boolean isWanted(PlayedMove move) {
        return found.size() < MAX_PUZZLES
                && found.stream().allMatch(other -> Math.abs(other.moveNumber() - move.number()) > Puzzle.MAX_PIECES);
    }

    private Optional<Found> missedAt(int index, PuzzleTheme theme) {
        PlayedMove move = moves.get(index);
        Position position = move.position();
        // A held piece at the front of the queue gives the same choices as it does in hold.
        List<Piece> pieces = position.known().stream().limit(maxPieces(theme)).toList();
        int incoming = Math.min(move.before().incoming(), GarbageRule.DEFAULT.maxPerLock());
        return miner.find(theme, position.board(), pieces, incoming)
                .filter(puzzle -> theme != PuzzleTheme.SURVIVAL
                        || puzzle.task().objective().incoming() == move.before().incoming())
                .filter(puzzle -> wasMissed(puzzle.task(), index) && wasPlayable(puzzle.task(), move))
                .map(puzzle -> new Found(move.number(), puzzle));
    }

    /** Few moves can lead to a perfect clear or keep a combo going, so those searches can look further. */
    private static int maxPieces(PuzzleTheme theme) {
        return switch (theme) {
            case PERFECT_CLEAR, SURVIVAL -> 5;
            case COMBO -> 4;
            case T_SPIN_DOUBLE, TUCK -> 2;
            default -> 3;
        };
    }

    private boolean wasMissed(Task task, int index) {
        int pieces = task.queue().size();
        List<PlayedMove> next = moves.subList(index, Math.min(moves.size(), index + pieces + GRACE_MOVES));
        Objective objective = task.objective();
        if (objective instanceof ClearObjective.Survive) {
            return !isSurvived(task, next);
        }
        boolean hadTime = next.size() >= pieces && next.stream().noneMatch(PlayedMove::wins);
        return hadTime && !isAchieved(objective, next, Math.min(pieces, next.size()));
    }

    private static boolean isSurvived(Task task, List<PlayedMove> next) {
        int top = next.get(0).position().rules().bounds().visibleRows();
        int incoming = task.objective().incoming();
        int attackBefore = next.get(0).before().counters().attack();
        for (PlayedMove move : next) {
            int waiting = Math.max(0, incoming - (move.countersAfter().attack() - attackBefore));
            if (move.wins() || move.lock().lock().board().height() + waiting <= top) {
                return true;
            }
            if (move.lock().clear().lines() == 0) {
                return false;
            }
        }
        return true;
    }

    /** Lines and garbage are always cleared sooner or later, so for them only the puzzle's own pieces count. */
    private static boolean isAchieved(Objective objective, List<PlayedMove> next, int pieces) {
        List<Lock> locks = next.stream().map(move -> move.lock().lock()).toList();
        Stream<Lock> own = locks.stream().limit(pieces);
        if (objective instanceof ClearObjective.Lines goal) {
            return own.mapToInt(lock -> lock.clear().lines()).sum() >= goal.lines()
                    || locks.stream().anyMatch(lock -> lock.clear().isDifficult());
        } else if (objective instanceof ClearObjective.Dig goal) {
            return own.mapToInt(lock ->
                                    lock.filled().garbageRows() - lock.board().garbageRows())
                            .sum()
                    >= goal.rows();
        }
        return locks.stream().map(Lock::clear).anyMatch(clear -> isAsGood(clear, objective));
    }

    /** A player who made a perfect clear, or a quad or a T-spin of the same worth, has missed nothing. */
    private static boolean isAsGood(LineClear clear, Objective objective) {
        if (clear.perfect() || objective instanceof ClearObjective.PerfectClear) {
            return clear.perfect();
        } else if (objective instanceof ClearObjective.Combo goal) {
            return clear.isDifficult() || clear.combo() + 1 >= goal.clears();
        }
        int spinLines = objective instanceof ClearObjective.TSpin goal ? goal.lines() : 2;
        return clear.spin() == Spin.FULL ? clear.lines() >= spinLines : spinLines <= 2 && clear.lines() == 4;
    }

    /** A puzzle has no gravity, but in the game a piece may have fallen too fast to get to its place. */
    private boolean wasPlayable(Task task, PlayedMove move) {
        Snapshot game = move.before().game();
        if (game.falling() == null) {
            return false;
        }
        MovementLimit movement =
                Pathfinder.of(game, generators, InputSpeed.DEFAULT).movement();
        Position position = Position.of(game.rules(), task.board(), task.queue());
        for (Move step : task.solution()) {
            if (generators.moves(position, movement).stream().noneMatch(other -> other.covers(step.placement()))) {
                return false;
            }
            position = position.play(step);
        }
        return true;
    }
}
