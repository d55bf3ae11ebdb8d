/** The ways to play: each mode chooses rules, a goal and what is shown. */
package org.fangkuai.mode;
