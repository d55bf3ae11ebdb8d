/**
 * Text handling: the two languages, messages that are translated only when shown, and lenient parsing of typed input.
 */
package org.fangkuai.text;
