/** Reads JSON as people write it, with errors that name the field. */
package org.fangkuai.json;
