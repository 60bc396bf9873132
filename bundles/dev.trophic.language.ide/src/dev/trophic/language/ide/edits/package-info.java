/** What the tools of a graphical editor do to the text. */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD})
package dev.trophic.language.ide.edits;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
