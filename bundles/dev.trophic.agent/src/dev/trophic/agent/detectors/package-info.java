/**
 * Failure detectors, after Pezzè and Wuttke, "Automatic Generation of Runtime Failure Detectors
 * from Property Templates" (2009). A new template is a class, and a line in {@link
 * dev.trophic.agent.detectors.Templates}: the editor and the agent both learn of it there.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.detectors;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
