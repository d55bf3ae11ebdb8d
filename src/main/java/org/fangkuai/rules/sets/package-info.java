/** The four rule sets: Classic, Retro, Modern and NES. */
package org.fangkuai.rules.sets;
