import dev.trophic.agent.plugin.Call;
import dev.trophic.agent.plugin.TargetPlugin;
import dev.trophic.agent.plugin.Timeout;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Connection;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.util.SafeEncoder;

/** Adds the target {@code jedis} to Trophic's agent. It is written for Jedis 7. */
public final class JedisPlugin implements TargetPlugin {
  @Override
  public String value(String flag, Call call) {
    CommandArguments command = (CommandArguments) call.argument(0);
    if (flag.equals("cmd")) {
      return SafeEncoder.encode(command.getCommand().getRaw());
    }
    List<Object> keys = command.getKeys();
    if (keys.isEmpty()) {
      return null;
    }
    return keys.get(0) instanceof byte[] raw ? SafeEncoder.encode(raw) : keys.get(0).toString();
  }

  @Override
  public Optional<Timeout> timeout(Call call) {
    boolean waitsForEver = ((CommandArguments) call.argument(0)).isBlocking();
    return waitsForEver
        ? Optional.empty()
        : Optional.of(new ReadTimeout((Connection) call.receiver()));
  }

  private record ReadTimeout(Connection connection) implements Timeout {
    @Override
    public Duration limit() {
      return Duration.ofMillis(connection.getSoTimeout());
    }

    /** After a real timeout too, a pool drops the connection. */
    @Override
    public Throwable failure() {
      connection.setBroken();
      return new JedisConnectionException(new SocketTimeoutException("Read timed out"));
    }
  }
}
