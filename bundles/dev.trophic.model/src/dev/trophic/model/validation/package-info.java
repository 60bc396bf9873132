/** The rules that need only the model, whatever format it came from. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.model.validation;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
