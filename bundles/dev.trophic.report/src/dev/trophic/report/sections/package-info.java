/** Results in words and tables, once for the terminal, the HTML page and the workbench. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.report.sections;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
