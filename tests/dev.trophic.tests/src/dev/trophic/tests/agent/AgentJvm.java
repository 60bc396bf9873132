package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.agent.specimens.BytecodeRecorder;
import dev.trophic.tests.agent.specimens.MethodInvoker;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnixDomainSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A JVM that a test starts, with a folder of its own for the agent, so that it meets no other. */
final class AgentJvm implements AutoCloseable {
  static final Path HOME = Path.of(System.getProperty("java.home"));
  static final Path FORUM = Checkout.ROOT.resolve("tests/dev.trophic.forum");

  static final Path MIDDLEWARE = Checkout.ROOT.resolve("tests/dev.trophic.middleware/target");

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final Path folder = Files.createTempDirectory("agent");
  private final Path errors = folder.resolve("errors");
  private final Process process;
  private final String greeting;

  /** The arguments may depend on the folder. It has started once it prints a line. */
  AgentJvm(Path home, Function<Path, List<?>> arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                home.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+BytecodeVerificationLocal"));
    arguments.apply(folder).forEach(argument -> command.add(argument.toString()));
    process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    // Nothing waits for ever on a JVM that hangs.
    process
        .onExit()
        .orTimeout(5, TimeUnit.MINUTES)
        .exceptionally(late -> process.destroyForcibly());
    greeting = line();
  }

  static AgentJvm forum(Path home) throws IOException {
    return new AgentJvm(home, folder -> List.of("-jar", FORUM.resolve("target/forum.jar")));
  }

  static AgentJvm specimen(Path home, Function<Path, List<String>> options) throws IOException {
    List<Object> program = List.of("-Xmx128m", "-cp", testClasses(), MethodInvoker.class.getName());
    return new AgentJvm(
        home, folder -> Stream.concat(options.apply(folder).stream(), program.stream()).toList());
  }

  static AgentJvm specimen() throws IOException {
    return specimen(HOME, folder -> List.of());
  }

  /**
   * A JVM with the agent, a {@link BytecodeRecorder} after that, and some libraries. They find
   * their home in its folder, and no name but the machine's own.
   */
  static AgentJvm recorded(Path home, Object... classPath) throws IOException {
    String path =
        Stream.concat(Stream.of(testClasses()), Stream.of(classPath))
            .map(Object::toString)
            .collect(Collectors.joining(File.pathSeparator));
    return new AgentJvm(
        home,
        folder ->
            List.of(
                javaagent(folder, ""),
                recorder(folder),
                "-XX:+UseSerialGC",
                "-XX:SoftRefLRUPolicyMSPerMB=0",
                "-Duser.home=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-Djdk.net.hosts.file=" + hosts(folder),
                "-cp",
                path,
                MethodInvoker.class.getName()));
  }

  /** With Dubbo, RocketMQ and Jedis. */
  static AgentJvm middleware() throws IOException {
    return recorded(HOME, MIDDLEWARE.resolve("classes"), MIDDLEWARE.resolve("dependency") + "/*");
  }

  private static Path hosts(Path folder) {
    try {
      Path name = Path.of("/proc/sys/kernel/hostname");
      return Files.writeString(
          folder.resolve("hosts"),
          "127.0.0.1 localhost " + (Files.exists(name) ? Files.readString(name) : ""));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The option that starts a JVM with a {@link BytecodeRecorder}. */
  static String recorder(Path folder) {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", BytecodeRecorder.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = folder.resolve("recorder.jar");
    try {
      new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return "-javaagent:" + jar;
  }

  /** Asks until the answer is the one wanted. */
  void await(String call, String answer) {
    await(call + " gives " + answer, () -> ask(call).equals(answer));
  }

  /**
   * Ends all experiments, which must have changed some classes, and leave them as they were noted.
   */
  void restoreBytecode() {
    assertThat(ask("BytecodeRecorder changed")).isNotEqualTo("[]");
    destroyAll();
    assertThat(ask("BytecodeRecorder changed")).isEqualTo("[]");
  }

  /**
   * Each of its sockets of the Internet has a loopback address at its own end, and at the other.
   */
  void assertOnLoopback() throws IOException {
    Process ss = new ProcessBuilder(Checkout.program("ss").toString(), "-atunpH").start();
    assertThat(ss.inputReader().lines().filter(line -> line.contains("pid=" + process.pid() + ",")))
        .isNotEmpty()
        .allMatch(
            line ->
                line.matches(
                    "tcp +\\S+ +\\d+ +\\d+ +\\S*127.0.0.1\\S+ +(\\S*127.0.0.1\\S+|\\S*:\\*) .*"));
  }

  private static Path testClasses() {
    try {
      return Path.of(
          MethodInvoker.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** This JDK, and the newest beside it if that is newer. */
  static List<Path> homes() throws IOException {
    try (Stream<Path> siblings = Files.list(HOME.getParent())) {
      Optional<Path> newer =
          siblings
              .filter(home -> version(home) > version(HOME))
              .max(Comparator.comparing(AgentJvm::version));
      if (newer.isEmpty()) {
        System.err.println(
            "No newer JDK is installed beside " + HOME + ", so only that one is tried");
      }
      return Stream.concat(Stream.of(HOME), newer.stream()).toList();
    }
  }

  private static int version(Path home) {
    try {
      Matcher found =
          Pattern.compile("JAVA_VERSION=\"(\\d+)")
              .matcher(Files.readString(home.resolve("release")));
      return found.find() && Files.exists(home.resolve("bin/javac"))
          ? Integer.parseInt(found.group(1))
          : 0;
    } catch (IOException noJdk) {
      return 0;
    }
  }

  /** The option that starts a JVM with the agent. */
  static String javaagent(Path folder, String moreOptions) {
    String jar = Invocation.trophic("agent", "jar", "--folder", folder).out().strip();
    return "-javaagent:" + jar + "=folder=" + folder + moreOptions;
  }

  static void await(String what, BooleanSupplier condition) {
    for (Instant limit = Instant.now().plusSeconds(60); !condition.getAsBoolean(); ) {
      assertThat(Instant.now()).as("waiting until " + what).isBefore(limit);
      LockSupport.parkNanos(30_000_000);
    }
  }

  Process process() {
    return process;
  }

  String errors() throws IOException {
    return Files.readString(errors);
  }

  /** Has a {@link MethodInvoker} call a method, as in "Shop price 3". */
  String ask(String call) {
    try {
      process.outputWriter().append(call).append('\n').flush();
      return line();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private String line() throws IOException {
    String line = process.inputReader().readLine();
    assertThat(line).as(errors()).isNotNull();
    return line;
  }

  /** Of a server that has printed its port. */
  String address() {
    return "http://127.0.0.1:" + greeting;
  }

  /** The answer is its status and its body. */
  CompletableFuture<String> send(String method, String path, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address() + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .thenApply(response -> (response.statusCode() + " " + response.body()).strip())
        .orTimeout(60, TimeUnit.SECONDS);
  }

  String get(String path) {
    return send("GET", path, "").join();
  }

  String post(String path, String body) {
    return send("POST", path, body).join();
  }

  /** Runs {@code trophic agent} in this JVM's folder, with the words of a line and further ones. */
  Invocation run(String line, Object... more) {
    return Invocation.trophic(
        Stream.of(("agent " + line).split(" "), more, new Object[] {"--folder", folder})
            .flatMap(Arrays::stream)
            .toArray());
  }

  /** The result of a command that is aimed at this JVM, and must succeed. */
  JsonNode agent(String line, Object... more) {
    Invocation run = run(line + " --pid " + process.pid(), more);
    assertThat(run.status()).as(run.toString()).isZero();
    return run.json().get("result");
  }

  /** The code and the message of a command that is aimed at this JVM, and must fail. */
  String rejection(String line, Object... more) {
    Invocation run = run(line + " --pid " + process.pid(), more);
    assertThat(run.status()).as(run.toString()).isEqualTo(2);
    assertThat(run.json().get("success").asBoolean()).isFalse();
    return run.json().get("code") + " " + run.json().get("error").asText();
  }

  /** Sends any text to this JVM's agent, and returns its reply. */
  String exchange(String request) throws IOException {
    Path socket = folder.resolve(process.pid() + ".sock");
    try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
      channel.write(StandardCharsets.UTF_8.encode(request));
      channel.shutdownOutput();
      return new BufferedReader(Channels.newReader(channel, StandardCharsets.UTF_8)).readLine();
    }
  }

  String create(String experiment) {
    return agent("create " + experiment).asText();
  }

  JsonNode status(String uid) {
    return agent("status " + uid);
  }

  int hits(String uid) {
    return status(uid).get("Hits").asInt();
  }

  void destroyAll() {
    agent("status --status Success")
        .forEach(record -> agent("destroy " + record.get("Uid").asText()));
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    PathUtils.deleteDirectory(folder);
  }
}
