/** What the constructs of a workflow mean. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.model.workflows.semantics;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
