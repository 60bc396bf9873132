package dev.trophic.manifests.system;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the words of a setting that stand where a host name would. A word alone is not enough: in
 * {@code POSTGRES_USER=postgres} it is no host, though a service has that name.
 */
final class HostNames {
  private static final Pattern WORD =
      Pattern.compile("([\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*+)(:\\d{2,5}+(?![\\w.@-]))?");

  /** What follows a scheme, a user's name or a password. */
  private static final Pattern NOT_YET_THE_HOST =
      Pattern.compile("://|@|:(?!\\d++[,/;])(?:(?!://)[^\\s@\"']){0,200}+@");

  private static final Pattern BEFORE_HOST = Pattern.compile("(?s).*(://|@|@//)|\\(");
  private static final Pattern BEFORE_OTHER = Pattern.compile("(?s).*([^/]?/|\\$[{(]?)");
  private static final Pattern PORT_FOLLOWS = Pattern.compile(":\\$|[ /]\\d{2,5}+(?![\\w.])");

  /** As after the first host of MongoDB's {@code set/a:27017,b:27017}. */
  private static final Pattern LIST_FOLLOWS = Pattern.compile(":\\d{2,5}+,");

  private static final Pattern ASSIGNS = Pattern.compile("[\"']?[ \t]*+[=:][\\s\"'\\[-]*+");
  private static final Pattern GOES_ON = Pattern.compile("[\\s\"']*+(,[\\s\"']*+|-\\s[\\s\"']*+)");
  private static final Pattern SPACE = Pattern.compile("[ \t]++[\"']?");
  private static final Pattern COMMENT =
      Pattern.compile("(?m)^[ \t]*+(#|//).*+|<!--(?s:.*?)(-->|\\z)");
  private static final Pattern WORD_BREAK = Pattern.compile("[.-]|(?<=[a-z])(?=[A-Z])");

  private static final Pattern HOST_LABEL =
      Pattern.compile(
          "(host|host_?name|addr|address|addresse|server|endpoint|url|uri|broker|seed)s?(_?\\d++)?$"
              + "|(^|_)host_|^(h|names|nslookup|ping|dig|wait_for\\w*+)$"
              + "|(^|_)(nodes|peers|members|reverse_proxy|upstream|master|primary|join|connect|targets?|service|svc|dsn"
              + "|contact_points|replicaof|slaveof|datasource)$");

  /** Settings that hold a name without calling it. */
  private static final Pattern OTHER_LABEL =
      Pattern.compile(
          "(^|_)(cors|origins?|allowed|trusted|whitelist|no_proxy|advertised?|listen|bind"
              + "|redirect_ur[il]s?|callback|virtual_host|server_name)(_|$)"
              + "|(image|password|passwd|pwd|secret|token|_key|user|username"
              + "|(?<!proxy|cgi|grpc|wsgi)_pass)$");

  private static final Pattern LOCAL_ADDRESS =
      Pattern.compile(
          "(?:[a-z]++://|(?=[^/]*:\\d))([a-z][a-z0-9-]*+)(?:\\.[a-z0-9-]++\\.svc[a-z.]*+)?(?::\\d++)?/?");
  private static final Pattern ADDRESS =
      Pattern.compile("(?s).*(://[^/]|\\w:\\d).*|[\\w-]++\\.[\\w-]++\\.[\\w.-]++");
  private static final Pattern SERVICE =
      Pattern.compile("[\\w-]++\\.[\\w-]++\\.svc[a-z.]*+(:\\d++)?");
  private static final Pattern HERE =
      Pattern.compile("localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0|\\[::1?]|://[*+:]|unix:");

  /** What stands before a host in a gRPC target, or in the name of an SRV record. */
  private static final Pattern RESOLVER =
      Pattern.compile(
          "\\b(?:dns|xds|kubernetes):///|\\b(?:dns\\w{0,8}\\+)?_[a-z0-9-]{1,63}\\._(?:tcp|udp)\\.|\\bdns\\w{0,8}\\+");

  private static final Pattern BARE_LABEL = Pattern.compile("_(host|host_?name|addr|address)$");
  private static final Pattern BARE =
      Pattern.compile("(?i)(?!(true|false|none|null|auto)$)[a-z][\\w.-]*+");

  private static final Pattern ELEMENT =
      Pattern.compile("<([\\w.-]++)>\\s*+([^<\\s]++)\\s*+</\\1>");
  private static final Pattern RANGE =
      Pattern.compile(
          "(?<![\\w.-])([\\w.-]{1,63}+)\\{(\\d{1,2})\\.{2,3}(\\d{1,2})}([\\w.-]{0,200}+)");

  private HostNames() {}

  /** Writes XML's elements as assignments, and {@code node{1...3}} as three hosts. */
  private static String plain(String text) {
    String assigned = text.contains("</") ? ELEMENT.matcher(text).replaceAll(" $1=$2 ") : text;
    return !text.contains("..")
        ? assigned
        : RANGE
            .matcher(assigned)
            .replaceAll(
                range ->
                    IntStream.rangeClosed(
                            Integer.parseInt(range.group(2)), Integer.parseInt(range.group(3)))
                        .mapToObj(number -> range.group(1) + number + range.group(4))
                        .collect(Collectors.joining(" tcp://")));
  }

  /** Whether a variable is for an address and has none, so that the program takes its own. */
  static boolean isUnsetAddress(ConfigValue setting) {
    String key = setting.value().isEmpty() ? label(setting.key()) : "";
    return HOST_LABEL.matcher(key).find() && !OTHER_LABEL.matcher(key).find();
  }

  /** In lower case, in the order of the text. */
  static Set<String> in(ConfigValue setting) {
    Set<String> hosts = new LinkedHashSet<>();
    String key = label(setting.key());
    // A dashboard names what it shows, and calls none of it.
    if (OTHER_LABEL.matcher(key).find() || setting.value().contains("\"panels\":")) {
      return hosts;
    }
    String text = RESOLVER.matcher(plain(withoutComments(setting.value()))).replaceAll("tcp://");
    String label = key;
    String previous = "";
    int end = 0;
    for (Matcher word = WORD.matcher(text); word.find(); end = word.end()) {
      String gap = text.substring(end, word.start());
      if (end > 0) {
        label = nextLabel(label, key, previous, gap);
      }
      if (isHost(text, word, gap, previous, label)) {
        hosts.add(word.group(1).toLowerCase(Locale.ROOT).replaceFirst("\\.$", ""));
      }
      previous = word.group(1);
    }
    return hosts;
  }

  static String withoutComments(String text) {
    return COMMENT.matcher(text).replaceAll("");
  }

  /** Whether a setting is plainly the address of another machine. */
  static boolean isAddress(ConfigValue setting) {
    String key = label(setting.key());
    return (HOST_LABEL.matcher(key).find()
            || !key.isEmpty() && SERVICE.matcher(setting.value()).matches())
        && !OTHER_LABEL.matcher(key).find()
        && (ADDRESS.matcher(setting.value()).matches()
            || BARE_LABEL.matcher(key).find() && BARE.matcher(setting.value()).matches())
        && !HERE.matcher(setting.value()).find();
  }

  /** The host of an address inside the system, if the value holds nothing that could be secret. */
  static Optional<String> showable(ConfigValue setting) {
    Matcher address = LOCAL_ADDRESS.matcher(setting.value());
    boolean secret =
        setting.secret() || label(setting.key()).matches(".*(secret|token|pass|key).*");
    return !secret && address.matches() ? Optional.of(address.group(1)) : Optional.empty();
  }

  /** What introduces a word: a key, an option, or whatever introduced the list that it is in. */
  private static String nextLabel(String label, String key, String previous, String gap) {
    if (GOES_ON.matcher(gap).matches() || "://".equals(gap)) {
      return label;
    } else if (SPACE.matcher(gap).matches()) {
      return !key.isEmpty() && label.equals(key) ? label : label(previous);
    }
    return ASSIGNS.matcher(gap).matches() ? label(previous) : "";
  }

  private static boolean isHost(
      String text, Matcher word, String gap, String previous, String label) {
    if (follows(NOT_YET_THE_HOST, text, word.end(1)) || OTHER_LABEL.matcher(label).find()) {
      return false;
    } else if (BEFORE_HOST.matcher(gap).matches() && (!"(".equals(gap) || "tcp".equals(previous))) {
      return true;
    } else if (BEFORE_OTHER.matcher(gap).matches() && !"tcp".equals(previous)) {
      return follows(LIST_FOLLOWS, text, word.end(1));
    }
    return word.group(2) != null
        || word.group(1).contains(".svc")
        || follows(PORT_FOLLOWS, text, word.end())
        || HOST_LABEL.matcher(label).find() && !isKey(text, word.end());
  }

  private static boolean isKey(String text, int offset) {
    return text.startsWith("=", offset) || text.startsWith(":", offset);
  }

  private static boolean follows(Pattern pattern, String text, int offset) {
    return pattern.matcher(text).region(offset, text.length()).lookingAt();
  }

  /** {@code dbHost}, {@code db-host} and {@code DB_HOST} are all {@code db_host}. */
  static String label(String word) {
    return word.length() > 200
        ? ""
        : WORD_BREAK.matcher(word).replaceAll("_").toLowerCase(Locale.ROOT);
  }
}
