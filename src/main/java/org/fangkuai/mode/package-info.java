/** What a mode is: its options, and everything it declares about its games. */
package org.fangkuai.mode;
