package dev.trophic.language.ide.assist;

import dev.trophic.language.edit.TextEdit;
import java.util.List;

/**
 * A change that mends a finding.
 *
 * @param title what it does
 * @param edits in the order of the text, which has all files of the model
 */
public record Fix(String title, List<TextEdit> edits) {}
