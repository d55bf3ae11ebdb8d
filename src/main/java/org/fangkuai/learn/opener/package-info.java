/** What a player needs to learn an opener: the first bags that can build it, and a drill. */
package org.fangkuai.learn.opener;
