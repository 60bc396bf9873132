package phonebill;

import java.io.IOException;

/** Takes calls from a roaming partner, which offers each until that is acknowledged. */
final class Gateway {
  private final Phone phone;
  private int offered;

  Gateway(Phone phone) {
    this.phone = phone;
  }

  synchronized void fetch() throws IOException {
    Connection call = new Connection("roaming-" + offered, "+390264481");
    synchronized (phone) {
      phone.connections.add(call); // The seeded bug: unlike Phone.record, this does not look first.
    }
    acknowledge();
  }

  private void acknowledge() throws IOException {
    offered++;
  }
}
