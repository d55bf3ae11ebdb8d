/** Games in real time: played, watched or practised. */
package org.fangkuai.session;
