package org.fangkuai.mode;

import java.util.List;
import org.fangkuai.text.Message;

/**
 * What the help says about a mode's rules.
 *
 * @param points for clearing one to four lines, before any factor for the level
 * @param scoring the other ways to score
 * @param levels how the level rises, and how fast pieces fall
 */
public record RulesHelp(List<Long> points, Message scoring, Message levels) {}
