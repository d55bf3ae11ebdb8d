package org.fangkuai.ui.learn;

import java.util.function.Supplier;
import org.fangkuai.ui.learn.drills.DrillsController;
import org.fangkuai.ui.learn.lessons.LessonsController;
import org.fangkuai.ui.learn.openers.OpenersController;
import org.fangkuai.ui.learn.puzzles.PuzzlesController;

/** The pages of Learn that have exercises. Each is made when it is first needed. */
public record LearnPages(
        Supplier<LessonsController> lessons,
        Supplier<PuzzlesController> puzzles,
        Supplier<OpenersController> openers,
        Supplier<DrillsController> drills) {}
