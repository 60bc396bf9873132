package forum;

import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.ee8.servlet.ServletContextHandler;

/** A page under {@code /legacy}, on the servlet API of {@code javax}. */
public final class LegacyServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;

  static ServletContextHandler context() {
    ServletContextHandler context = new ServletContextHandler();
    context.setContextPath("/legacy");
    context.addServlet(LegacyServlet.class, "/*");
    return context;
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.getWriter().print("legacy");
  }
}
