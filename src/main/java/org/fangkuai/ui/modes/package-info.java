/** Choosing a mode and its options. */
package org.fangkuai.ui.modes;
