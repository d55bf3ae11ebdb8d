/** Words: the two languages, and messages that are put into one of them only when shown. */
package org.fangkuai.text;
