/** The game engine. A game is a deterministic function of its configuration and a list of timestamped inputs. */
package org.fangkuai.engine;
