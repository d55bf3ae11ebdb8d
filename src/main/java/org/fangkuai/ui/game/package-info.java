/** The game screen: the toolbar, the well, the cards beside it and the states that lie over it. */
package org.fangkuai.ui.game;
