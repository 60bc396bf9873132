/** Keeps the Problems view right, and offers the fixes for what is in it. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.ui.problems;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
