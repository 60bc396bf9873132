package forum;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.jdbcx.JdbcConnectionPool;

/** The topics of the board, in an H2 database in memory. */
final class Archive {
  private final JdbcConnectionPool pool =
      JdbcConnectionPool.create("jdbc:h2:mem:forum;DB_CLOSE_DELAY=-1", "", "");

  void open() throws SQLException {
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("create table topic (slot int primary key, title varchar)");
    }
  }

  void save(Topic topic) throws SQLException {
    try (Connection connection = pool.getConnection();
        PreparedStatement merge = connection.prepareStatement("merge into topic values (?, ?)")) {
      merge.setInt(1, topic.id() % Board.SIZE);
      merge.setString(2, topic.title());
      merge.executeUpdate();
    }
  }

  String title(int id) throws SQLException {
    try (Connection connection = pool.getConnection();
        PreparedStatement select =
            connection.prepareStatement("select title from topic where slot = ?")) {
      select.setQueryTimeout(1);
      select.setInt(1, id % Board.SIZE);
      try (ResultSet row = select.executeQuery()) {
        return row.next() ? row.getString(1) : "";
      }
    }
  }
}
