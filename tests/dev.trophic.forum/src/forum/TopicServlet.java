package forum;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;

/** POST adds the topic that its body names, GET shows the latest, and PUT renames that. */
final class TopicServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;

  private final transient Board board;
  private final transient Archive archive;

  TopicServlet(Board board, Archive archive) {
    this.board = board;
    this.archive = archive;
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    try {
      response.getWriter().print(archive.title(board.latest().map(Topic::id).orElse(0)));
    } catch (SQLException failure) {
      unavailable(response, failure);
    }
  }

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    try {
      Topic topic = board.post(body(request));
      archive.save(topic);
      response.getWriter().print(topic.title());
    } catch (SQLException failure) {
      unavailable(response, failure);
    }
  }

  @Override
  protected void doPut(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    board.latest().orElseThrow().rename(body(request));
  }

  private static String body(HttpServletRequest request) throws IOException {
    return new String(request.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static void unavailable(HttpServletResponse response, SQLException failure)
      throws IOException {
    response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
    response.getWriter().print(failure);
  }
}
