package dev.trophic.language.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** Adds the generated content-assist parser to the language. */
@NonNullByDefault
public class TrophicIdeModule extends AbstractTrophicIdeModule {}
