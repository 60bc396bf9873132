package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds jars with the JDK's own tools, as the manual does. */
final class Jars {
  private Jars() {}

  /** A jar with the classes of one source file, and some texts by their paths. */
  static Path build(Path jar, Path source, String classPath, Map<String, String> texts)
      throws IOException {
    Path content = Files.createTempDirectory(jar.getParent(), "content");
    run(
        "javac",
        "-proc:none",
        "-Werror",
        "-cp",
        classPath,
        "-d",
        content.toString(),
        source.toString());
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Files.createDirectories(content.resolve(text.getKey()).getParent());
      Files.writeString(content.resolve(text.getKey()), text.getValue());
    }
    run("jar", "-cf", jar.toString(), "-C", content.toString(), ".");
    return jar;
  }

  private static void run(String tool, String... arguments) {
    StringWriter output = new StringWriter();
    int status =
        ToolProvider.findFirst(tool)
            .orElseThrow()
            .run(new PrintWriter(output), new PrintWriter(output), arguments);
    assertThat(status).as(output.toString()).isZero();
  }

  /** A plug-in whose class cannot be loaded. */
  static Path withoutCode(Path jar, String descriptor, String className) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry(className + ".class"));
      out.putNextEntry(new ZipEntry("META-INF/trophic-plugin.json"));
      out.write(descriptor.getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }
}
