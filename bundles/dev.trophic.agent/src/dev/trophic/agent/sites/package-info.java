/**
 * How faults and detectors say where they want to be called. Nothing here knows about bytecode, so
 * an editor can load their catalogues.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.sites;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
