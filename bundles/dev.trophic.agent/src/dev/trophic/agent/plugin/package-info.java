/** What a plug-in implements to add a target to the agent. See {@code docs/agent-plugins.md}. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.agent.plugin;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
