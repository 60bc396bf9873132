/** The test driver: it sets a system up, fails it step by step, watches it, and puts it back. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.drill.run;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
