/** The Tetris Bot Protocol. */
package org.fangkuai.exchange.tbp;
