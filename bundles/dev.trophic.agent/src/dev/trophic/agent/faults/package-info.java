/**
 * Faults, after ChaosBlade's model of an experiment: a target, matchers and an action. A new target
 * or action is a class, and a line in {@link dev.trophic.agent.faults.Catalogue}.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.faults;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
