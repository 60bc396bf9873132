/** Chooses the experiments of a drill. Nothing here touches a running system. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.drill.plan;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
