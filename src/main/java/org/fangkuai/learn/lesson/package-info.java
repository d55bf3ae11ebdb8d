/** The courses and their lessons, which are read from data files, and the objectives that only lessons have. */
package org.fangkuai.learn.lesson;
