/** The parts that rules are made of, and the four rule sets that choose among them. */
package org.fangkuai.rules;
