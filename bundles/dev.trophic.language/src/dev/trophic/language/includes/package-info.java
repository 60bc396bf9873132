/** Finds the files that make up a model, and the models that a file is part of. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.language.includes;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
