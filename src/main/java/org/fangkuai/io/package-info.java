/** The data folder, safe writing of files, and readable file errors. */
package org.fangkuai.io;
