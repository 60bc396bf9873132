package middleware;

import redis.clients.jedis.Jedis;

/** Uses a Redis server on loopback, with a new connection for each command. */
public final class RedisCalls {
  private RedisCalls() {}

  public static String set(String port, String key, String value) {
    try (Jedis redis = new Jedis(Broker.LOOPBACK, Integer.parseInt(port), 60_000)) {
      return redis.set(key, value);
    }
  }

  public static String get(String port, String key, String timeout) {
    try (Jedis redis =
        new Jedis(Broker.LOOPBACK, Integer.parseInt(port), Integer.parseInt(timeout))) {
      return redis.get(key);
    }
  }
}
