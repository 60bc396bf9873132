/** The searches for a test case that breaks a goal, and the evaluation of their cases. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.sla.search;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
