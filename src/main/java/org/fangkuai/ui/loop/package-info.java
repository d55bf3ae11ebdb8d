/** The game loop, and the observable state that it publishes. */
package org.fangkuai.ui.loop;
