/** Scenarios, which the simulate command reads. */
package org.fangkuai.exchange.scenario;
