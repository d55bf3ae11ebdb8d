/** The list of lessons, and the lesson that is being taken. */
package org.fangkuai.ui.learn.lessons;
