/** The commands, and the wiring of all other parts. */
package org.fangkuai.cli;
