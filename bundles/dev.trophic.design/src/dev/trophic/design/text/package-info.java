/** A model that Sirius can edit and undo, and whose one source stays the text. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.design.text;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
