/** The result of a game, which stands beside its final board. */
package org.fangkuai.ui.result;
