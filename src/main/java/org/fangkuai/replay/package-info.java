/** Recording a game, its file format, and playing it again from any moment. */
package org.fangkuai.replay;
