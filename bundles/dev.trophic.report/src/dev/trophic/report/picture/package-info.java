/** Lays out and draws the topology and the charts, alike for a screen and for SVG. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.report.picture;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
