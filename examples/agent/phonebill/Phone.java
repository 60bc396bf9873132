package phonebill;

import java.util.ArrayList;
import java.util.List;

/** A phone and its calls, which its lock guards. */
final class Phone {
  final List<Connection> connections = new ArrayList<>();

  /** The network may report a call more than once. */
  synchronized void record(Connection call) {
    if (!connections.contains(call)) {
      connections.add(call);
    }
  }

  synchronized List<Connection> log() {
    return List.copyOf(connections);
  }
}
