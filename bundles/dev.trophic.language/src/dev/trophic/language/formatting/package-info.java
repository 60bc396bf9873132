/** Tidy text, from a parsed text or from a model that has none. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.language.formatting;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
