package org.fangkuai.learn.lesson;

import org.fangkuai.learn.task.Task;
import org.fangkuai.text.LocalText;

/**
 * A position of a lesson, under one rule set.
 *
 * @param hint the words that help when the player asks, or the caption if this is the lesson's example
 */
public record Exercise(Task task, LocalText hint) {}
