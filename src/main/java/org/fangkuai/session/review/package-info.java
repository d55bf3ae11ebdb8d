/** Runs the coach on background threads. */
package org.fangkuai.session.review;
