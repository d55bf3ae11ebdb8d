/** The messages between a room and its clients, and their JSON form. docs/protocol.md describes them. */
package org.fangkuai.room.protocol;
