/** The text formats in which games and positions come in and go out. */
package org.fangkuai.exchange;
