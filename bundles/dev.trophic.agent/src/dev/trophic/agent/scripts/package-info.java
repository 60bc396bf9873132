/** Compiles a script in Java or Groovy against the classes of the application, and runs it. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.scripts;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
