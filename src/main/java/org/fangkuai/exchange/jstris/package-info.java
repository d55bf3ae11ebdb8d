/** Reads Jstris replays. They hold every move that happened, so no timing has to be simulated. */
package org.fangkuai.exchange.jstris;
