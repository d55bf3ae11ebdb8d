/** Computer players that take a seat in a session: the built-in bot and outside programs. */
package org.fangkuai.session.players;
