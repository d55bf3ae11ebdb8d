/** The game as a deterministic function of its conditions and a list of stamped inputs. */
package org.fangkuai.engine;
