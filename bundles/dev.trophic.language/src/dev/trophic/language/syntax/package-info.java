/** From characters to a model, with messages that name the cause of a mistake. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.language.syntax;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
