/** What the Properties view shows and edits of a box. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.design.properties;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
