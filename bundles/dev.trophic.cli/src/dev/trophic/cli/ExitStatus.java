package dev.trophic.cli;

/** The exit statuses, which are a public contract. */
final class ExitStatus {
  /** Done, and everything held. */
  static final int OK = 0;

  /** What a command tests has failed, or is undecided. */
  static final int NOT_MET = 1;

  /** A bad call, bad input, or no result for another reason. */
  static final int REFUSED = 2;

  private ExitStatus() {}
}
