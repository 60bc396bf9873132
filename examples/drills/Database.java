import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** Stands for SensApp's database. It counts readings, and answers as Redis does. */
final class Database {
  private Database() {}

  /** Takes a port. */
  public static void main(String[] arguments) throws IOException {
    int port = Integer.parseInt(arguments[0]);
    long readings = 0;
    try (ServerSocket server = new ServerSocket(port, 0, InetAddress.getLoopbackAddress())) {
      while (true) {
        try (Socket client = server.accept()) {
          client.setSoTimeout(1000);
          BufferedReader request =
              new BufferedReader(
                  new InputStreamReader(client.getInputStream(), StandardCharsets.US_ASCII));
          if (request.readLine() != null) {
            readings++;
            String answer = ":" + readings + "\r\n";
            client.getOutputStream().write(answer.getBytes(StandardCharsets.US_ASCII));
          }
        } catch (IOException lost) {
          System.err.println("lost a client: " + lost.getMessage());
        }
      }
    }
  }
}
