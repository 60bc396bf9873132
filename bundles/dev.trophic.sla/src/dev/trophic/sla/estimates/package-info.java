/** What the estimates alone tell, about whole ranges of inputs and bindings at once. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.sla.estimates;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
