/** The settings and their file. */
package org.fangkuai.settings;
