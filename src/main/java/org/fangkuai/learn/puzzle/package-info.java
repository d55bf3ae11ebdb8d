/** Puzzles: the book of them, how they are found and rated, and the player's progress. */
package org.fangkuai.learn.puzzle;
