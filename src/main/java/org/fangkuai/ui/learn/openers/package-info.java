/** The list of openers, and their drill. */
package org.fangkuai.ui.learn.openers;
