/** Trophic as a product of its own. An Eclipse that has the feature installed does not get this. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.workbench;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
