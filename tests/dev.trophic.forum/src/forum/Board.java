package forum;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The latest topics. */
final class Board {
  static final int SIZE = 1000;

  private final Deque<Topic> topics = new ArrayDeque<>();
  private int posted;

  synchronized Topic post(String title) {
    if (topics.size() == SIZE) {
      topics.removeFirst();
    }
    Topic topic = new Topic(++posted, title);
    topics.addLast(topic);
    return topic;
  }

  synchronized Optional<Topic> latest() {
    return Optional.ofNullable(topics.peekLast());
  }
}
