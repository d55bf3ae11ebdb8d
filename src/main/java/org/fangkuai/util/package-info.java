/** What the JDK lacks, and more than one layer needs. */
package org.fangkuai.util;
