/** Fumen, the text in which players share boards. Versions 115 and 110 are read, and 115 is written. */
package org.fangkuai.exchange.fumen;
