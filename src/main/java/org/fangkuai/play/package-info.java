/** A game in progress: real time, the player's keys, and saving in the background. No JavaFX. */
package org.fangkuai.play;
