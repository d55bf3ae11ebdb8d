/** Colours and fonts. A theme is one style sheet, which the painters read too. */
package org.fangkuai.ui.theme;
