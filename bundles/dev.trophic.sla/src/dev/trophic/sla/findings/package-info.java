/** From a case that breaks a goal to a simple one, and to the words that explain it. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.sla.findings;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
