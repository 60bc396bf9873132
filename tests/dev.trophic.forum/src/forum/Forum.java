package forum;

import java.io.OutputStream;
import java.net.InetSocketAddress;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;

/** Prints its port, and serves on loopback until its standard input ends. */
public final class Forum {
  private Forum() {}

  public static void main(String[] arguments) throws Exception {
    Archive archive = new Archive();
    archive.open();
    ServletContextHandler current = new ServletContextHandler("/");
    TopicServlet topics = new TopicServlet(new Board(), archive);
    current.addServlet(topics, "/topic");
    current.addServlet(topics, "/reply");
    Server server = new Server(new InetSocketAddress("127.0.0.1", 0));
    server.setHandler(
        new ContextHandlerCollection(current, LegacyServlet.context().getCoreContextHandler()));
    server.start();
    System.out.println(server.getURI().getPort());
    System.in.transferTo(OutputStream.nullOutputStream());
    server.stop();
  }
}
