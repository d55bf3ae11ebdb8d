package org.fangkuai.progress;

import org.fangkuai.learn.analysis.Study;

/**
 * A study that the player has named and saved.
 *
 * @param file the name of its file, which is unique and has none of the player's text in it
 */
public record SavedStudy(String file, String name, Study study) {}
