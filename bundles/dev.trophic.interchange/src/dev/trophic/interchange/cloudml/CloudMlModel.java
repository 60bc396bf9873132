package dev.trophic.interchange.cloudml;

import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.Instance;
import java.util.Map;

/**
 * A CloudML file that has been read.
 *
 * @param document the model
 * @param instances what each of CloudML's instances became, by CloudML's name for it
 * @param statuses the status of each instance that has one, by the same names
 */
public record CloudMlModel(
    Document document, Map<String, Instance> instances, Map<String, String> statuses) {}
