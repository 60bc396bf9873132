/** The experiments of a drill, for chaos tools that run in Kubernetes. Nothing here runs them. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.drill.export;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
