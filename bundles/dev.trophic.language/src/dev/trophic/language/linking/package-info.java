/** Names, which are local to their file, and the objects that they stand for. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.language.linking;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
