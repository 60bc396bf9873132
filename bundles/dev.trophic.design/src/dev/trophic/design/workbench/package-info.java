/** Ties the viewpoint to the workspace, to dialogs and to Sirius. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.design.workbench;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
