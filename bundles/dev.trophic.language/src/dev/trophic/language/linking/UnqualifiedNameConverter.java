package dev.trophic.language.linking;

import org.eclipse.xtext.naming.IQualifiedNameConverter;

/** A dot is part of a name, as in {@code api.example.com}, and separates nothing. */
public final class UnqualifiedNameConverter extends IQualifiedNameConverter.DefaultImpl {
  @Override
  public String getDelimiter() {
    return "";
  }
}
