/** What the result of a game shows beyond its totals: its pace, its clears, and the earlier games that it is compared with. */
package org.fangkuai.session.result;
