import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * Stands for one of SensApp's machines: it answers on a port, and its programs are its children.
 */
final class Machine {
  /** For each machine, its servlet containers with their services, and the database. */
  private static final Map<String, List<String>> PROGRAMS =
      Map.of(
          "VM1", List.of("SC1 Admin"),
          "VM2", List.of("SC2 Notifier", "SC3 Registry Dispatcher"),
          "VM3", List.of("SC4 Storage", "DB"));

  private Machine() {}

  /** Takes the machine's name, and a file with everyone's port. */
  public static void main(String[] arguments) throws IOException {
    Properties ports = new Properties();
    try (Reader file = Files.newBufferedReader(Path.of(arguments[1]))) {
      ports.load(file);
    }
    for (String program : PROGRAMS.get(arguments[0])) {
      List<String> words = List.of(program.split(" "));
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
      command.addAll(List.of("-cp", System.getProperty("java.class.path")));
      ports.forEach((name, port) -> command.add("-D" + name + "=" + port));
      command.add("DB".equals(program) ? "Database" : "Container");
      command.add(ports.getProperty(words.get(0)));
      command.addAll(words.subList(1, words.size()));
      new ProcessBuilder(command).inheritIO().start();
    }
    Container.main(new String[] {ports.getProperty(arguments[0])});
  }
}
