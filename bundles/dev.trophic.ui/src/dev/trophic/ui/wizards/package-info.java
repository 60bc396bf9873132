/** The wizards that create, import and export deployments. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.ui.wizards;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
