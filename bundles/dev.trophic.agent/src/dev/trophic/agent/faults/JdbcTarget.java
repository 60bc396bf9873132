package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Member;
import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.WeakIdentityMap;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;

/** The statements that any JDBC driver executes. */
final class JdbcTarget extends Target {
  private static final Flag TYPE =
      new Flag("sqltype", "VERB", "The statement's first word, such as select.");
  private static final Flag TABLE = new Flag("table", "NAME", "A table that it names.");
  private static final Flag DATABASE = new Flag("database", "NAME", "The connection's catalog.");

  JdbcTarget() {
    super("jdbc", "SQL statements, through any JDBC driver.", List.of(TYPE, TABLE, DATABASE));
  }

  @Override
  public String normal(Flag flag, String value) {
    return value.toUpperCase(Locale.ROOT);
  }

  @Override
  public CallSelector selector(Flags flags) {
    if (ModuleLayer.boot().findModule("java.sql").isEmpty()) {
      throw ErrorCode.UNSUPPORTED.reject("this JVM has no JDBC: it lacks the module java.sql");
    }
    return new Statements(
        flags.optional(TYPE),
        flags.optional(TABLE),
        flags.optional(DATABASE),
        new WeakIdentityMap<>());
  }

  /** JDBC does not tell a statement's SQL, so that is noted when it is prepared or batched. */
  private record Statements(
      Optional<String> verb,
      Optional<String> table,
      Optional<String> database,
      WeakIdentityMap<AtomicReference<String>> texts)
      implements CallSelector {
    @Override
    public Watch.Calls methods(Function<InterceptedCall, Continuation> listener) {
      return new Watch.Calls(
          "a JDBC statement",
          Set.of("java.sql.Statement"),
          named("execute(Query|(Large)?(Update|Batch))?"),
          listener);
    }

    @Override
    public List<Watch> helperWatches() {
      return List.of(
          new Watch.Calls(
              "a JDBC connection",
              Set.of("java.sql.Connection"),
              named("prepare(Statement|Call)"),
              call -> Continuation.then((statement, thrown) -> note(statement, call.argument(0)))),
          new Watch.Calls(
              "a JDBC batch",
              Set.of("java.sql.Statement"),
              named("addBatch").and(method -> method.parameters().size() == 1),
              call -> note(call.receiver(), call.argument(0))));
    }

    private static Predicate<Member> named(String pattern) {
      return method -> method.isPublic() && !method.isStatic() && method.name().matches(pattern);
    }

    private Continuation note(@Nullable Object statement, @Nullable Object sql) {
      if (statement != null && sql instanceof String text) {
        texts.attach(statement, AtomicReference::new).set(text);
      }
      return Continuation.PROCEED;
    }

    @Override
    public boolean matches(InterceptedCall call) {
      if (verb.isPresent() || table.isPresent()) {
        SqlWords sql = sql(call);
        if (!verb.map(sql::hasVerb).orElse(true) || !table.map(sql::names).orElse(true)) {
          return false;
        }
      }
      try {
        return database.isEmpty()
            || database
                .get()
                .equalsIgnoreCase(((Statement) call.receiver()).getConnection().getCatalog());
      } catch (SQLException closed) {
        return false;
      }
    }

    private SqlWords sql(InterceptedCall call) {
      if (call.argument(0) instanceof String text) {
        return SqlWords.of(text);
      }
      AtomicReference<String> noted = texts.get(call.receiver());
      // Most drivers show the SQL of a statement that was prepared before the experiment.
      return noted == null ? SqlWords.within(call.receiver().toString()) : SqlWords.of(noted.get());
    }

    @Override
    public Optional<CallEffect> timeout(InterceptedCall call) {
      try {
        Duration limit = Duration.ofSeconds(((Statement) call.receiver()).getQueryTimeout());
        return CallEffect.timeout(limit, () -> new SQLTimeoutException("query timed out"));
      } catch (SQLException closed) {
        return Optional.empty();
      }
    }
  }
}
