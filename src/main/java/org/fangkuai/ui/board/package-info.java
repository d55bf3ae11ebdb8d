/** The board view with its cards, and the match view of several boards. Any screen can use them. */
package org.fangkuai.ui.board;
