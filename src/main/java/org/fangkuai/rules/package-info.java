/** The parts that a rule set is made of: rotation, gravity, timing, scoring and so on. */
package org.fangkuai.rules;
