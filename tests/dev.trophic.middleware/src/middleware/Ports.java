package middleware;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Dubbo would look for a free port on all interfaces. */
final class Ports {
  private Ports() {}

  static int free() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
