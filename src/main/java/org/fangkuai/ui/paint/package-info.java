/** The painters, which all screens share. They draw values on a Canvas, and keep no game state. */
package org.fangkuai.ui.paint;
