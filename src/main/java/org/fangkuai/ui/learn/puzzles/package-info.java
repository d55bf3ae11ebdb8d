/** The themes of the puzzles, and the puzzle that is being solved. */
package org.fangkuai.ui.learn.puzzles;
