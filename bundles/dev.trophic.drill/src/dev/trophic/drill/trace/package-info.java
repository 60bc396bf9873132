/**
 * What a drill has measured. These records are stored in the history, under their components'
 * names.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.drill.trace;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
