/** A place in an online room in real time, for a person or a bot. */
package org.fangkuai.session.online;
