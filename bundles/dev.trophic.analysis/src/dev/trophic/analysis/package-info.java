/** The one analysis API, from a deployment to its results. Start at {@link Analysis}. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.analysis;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
