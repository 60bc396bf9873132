/** The targets that come with the agent and are plug-ins, as a user could have written them. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.targets;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
