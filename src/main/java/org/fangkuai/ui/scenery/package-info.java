/** The background behind the board: a drawn landscape, or the player's own picture. */
package org.fangkuai.ui.scenery;
