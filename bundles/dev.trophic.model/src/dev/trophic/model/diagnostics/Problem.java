package dev.trophic.model.diagnostics;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A broken rule, in terms of the model.
 *
 * @param rule the rule
 * @param message what is wrong, and what to do
 * @param subject where
 * @param feature the part of the subject to mark, or null for all of it
 */
public record Problem(
    Rule rule, String message, EObject subject, @Nullable EStructuralFeature feature) {}
