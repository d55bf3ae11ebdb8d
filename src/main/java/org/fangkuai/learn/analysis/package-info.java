/** Positions and the lines that were tried in them, as the analysis board keeps them. */
package org.fangkuai.learn.analysis;
