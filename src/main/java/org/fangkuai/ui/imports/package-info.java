/** Opening replay files and codes, and the screen that shows the rounds of a match. */
@NullMarked
package org.fangkuai.ui.imports;

import org.jspecify.annotations.NullMarked;
