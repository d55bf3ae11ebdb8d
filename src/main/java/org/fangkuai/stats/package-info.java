/** Statistics of a game, such as pieces per second and finesse faults. */
package org.fangkuai.stats;
