/** A deployment as conditions over single components, for formats that know no replicas. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.interchange.logic;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
