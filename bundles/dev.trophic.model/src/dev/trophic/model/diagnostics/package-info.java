/** Problems in a model, and where they are in the text that it was read from. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.model.diagnostics;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
