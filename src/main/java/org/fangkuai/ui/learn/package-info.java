/** The Learn screen and its first page, Today. Each of its other pages has a package of its own. */
package org.fangkuai.ui.learn;
