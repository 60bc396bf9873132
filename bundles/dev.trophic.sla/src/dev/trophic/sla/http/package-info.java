/** Calls the real services. No other part of the search opens a connection. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.sla.http;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
