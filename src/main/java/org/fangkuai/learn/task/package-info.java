/** A position with something to achieve in it, which is what lessons and puzzles are made of. */
package org.fangkuai.learn.task;
