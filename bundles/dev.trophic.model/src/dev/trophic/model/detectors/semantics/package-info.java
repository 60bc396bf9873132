/** What data models mean: their Java names, their paths, and where a constraint is checked. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.model.detectors.semantics;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
