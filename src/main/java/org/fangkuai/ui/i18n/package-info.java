/** Texts, numbers and key names in the player's language. */
package org.fangkuai.ui.i18n;
