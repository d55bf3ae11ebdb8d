/** Practice: a free board, an opener drill, a finesse trainer and the player's own mistakes. */
package org.fangkuai.ui.practice;
