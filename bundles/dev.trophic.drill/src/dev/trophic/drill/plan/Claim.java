package dev.trophic.drill.plan;

/**
 * A belief of the model that one experiment can refute.
 *
 * @param survivor the part that is said to stay up
 * @param statement such as "web survives the loss of web[1]"
 */
public record Claim(String survivor, String statement) {}
