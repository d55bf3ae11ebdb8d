/** The command line, and the code that wires the application together. */
package org.fangkuai.cli;
