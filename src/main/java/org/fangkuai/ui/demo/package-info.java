/** The screen on which the bot plays. */
package org.fangkuai.ui.demo;
