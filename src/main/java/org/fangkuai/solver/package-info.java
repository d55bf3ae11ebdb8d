/** Finds perfect clears, and orders in which a shape can be built. */
package org.fangkuai.solver;
