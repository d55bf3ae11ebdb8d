/** The game screen: the toolbar, the board, the cards beside the board and the overlay on it. */
package org.fangkuai.ui.game;
