/** Races against the ghost of a finished game. */
package org.fangkuai.session.race;
