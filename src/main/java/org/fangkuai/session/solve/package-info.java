/** Runs the solver on several threads. */
package org.fangkuai.session.solve;
