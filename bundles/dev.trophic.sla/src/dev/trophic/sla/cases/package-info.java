/** Test cases of a workflow, and what happens when one runs. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.sla.cases;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
