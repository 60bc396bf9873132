package forum;

/** A topic of the forum. */
final class Topic {
  private final int id;
  private String title;

  Topic(int id, String title) {
    this.id = id;
    this.title = title;
  }

  int id() {
    return id;
  }

  String title() {
    return title;
  }

  /** Against the model, which calls a topic immutable. */
  void rename(String other) {
    title = other;
  }
}
