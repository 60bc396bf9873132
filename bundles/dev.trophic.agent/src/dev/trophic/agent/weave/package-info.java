/** Puts listeners into the application's bytecode with Byte Buddy, and takes them out again. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.weave;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
