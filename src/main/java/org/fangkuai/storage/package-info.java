/** The player's data on disk. */
package org.fangkuai.storage;
