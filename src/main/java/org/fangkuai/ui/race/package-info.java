/** The choice of a ghost to race, and the ghost's card beside the board. */
package org.fangkuai.ui.race;
