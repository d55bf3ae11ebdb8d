/** Notes to samples: the tunes, the effects, their instruments, and the mixer. */
package org.fangkuai.sound;
