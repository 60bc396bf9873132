/**
 * What the expressions of the viewpoint call. Each public method is a service, and none has state.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.design.services;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
