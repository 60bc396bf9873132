/** What the constructs of a deployment stand for: kinds, replicas, placement and selectors. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.model.semantics;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
