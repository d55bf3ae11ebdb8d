/** What lies behind the well: a drawn landscape, or a picture of the player's. */
package org.fangkuai.ui.scenery;
