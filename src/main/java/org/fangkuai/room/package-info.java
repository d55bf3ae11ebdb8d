/** A room for playing online, as two state machines: the server's {@link org.fangkuai.room.Room} and each client's. */
package org.fangkuai.room;
