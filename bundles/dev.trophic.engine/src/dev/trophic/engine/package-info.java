/** Failure propagation and the indicators built on it. Depends only on the JDK and LogicNG. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.engine;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
