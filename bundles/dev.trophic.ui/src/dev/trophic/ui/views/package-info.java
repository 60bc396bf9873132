/** What the views have in common: following the editor, tables, and drawing. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.ui.views;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
