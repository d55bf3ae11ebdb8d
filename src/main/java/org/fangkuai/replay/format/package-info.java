/** The replay file. */
package org.fangkuai.replay.format;
