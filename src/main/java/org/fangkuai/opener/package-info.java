/** The book of openers, and the recognition of an opener in a played game. */
package org.fangkuai.opener;
