/** The drills of mistakes, of finesse, and of a pasted shape. */
package org.fangkuai.ui.learn.drills;
