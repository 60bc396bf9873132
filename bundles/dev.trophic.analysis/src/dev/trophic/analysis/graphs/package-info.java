/** Random topologies, and the measures of graph theory. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.analysis.graphs;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
