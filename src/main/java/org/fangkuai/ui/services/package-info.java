/** Services that view models are given: settings, stored games, notices and background work. */
package org.fangkuai.ui.services;
