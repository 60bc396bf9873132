/** The manual, shown in the workbench straight from its Markdown. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.ui.help;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
