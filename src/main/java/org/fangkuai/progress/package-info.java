/** What the player has learnt and saved. No replay can bring it back, so it has files of its own. */
package org.fangkuai.progress;
