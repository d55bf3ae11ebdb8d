/** What a replay file holds, whichever program wrote it, and what the readers of other programs' files share. */
package org.fangkuai.exchange.imported;
