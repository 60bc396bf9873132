/** The results of the analysis, as the diagrams show them. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.design.figures;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
