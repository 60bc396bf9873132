/** The only place that runs a command. Only {@code watch} uses it, for what the user typed. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.interchange.shell;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
