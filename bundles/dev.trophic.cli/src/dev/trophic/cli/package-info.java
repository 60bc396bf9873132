/** The command line: a class for each command, and nothing that an editor would want too. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.cli;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
