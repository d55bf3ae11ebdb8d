/** Drills: openers, finesse and the player's own mistakes. */
package org.fangkuai.learn;
