package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import dev.trophic.workspace.input.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A model of a platform, the files of teams a and b, and a top file that they update. */
final class TeamFolder {
  final ManifestFolder files;
  final Path top;

  TeamFolder(Path folder) {
    files = new ManifestFolder(folder);
    files.write("platform.trophic", "zone z1 zone z2 zone z3\nvm node[9] in z1, z2, z3\n");
    files.write("a.trophic", "// Source: a.yaml\n");
    files.write("b.trophic", "// Source: b.yaml\n");
    top =
        files.write(
            "top.trophic",
            "include \"platform.trophic\" include \"a.trophic\" include \"b.trophic\"\n");
  }

  Invocation attempt(String team, String yaml, Object... options) {
    return trophic(
        Stream.concat(
                Stream.of("import", files.write(team + ".yaml", yaml), "--update", top),
                Stream.of(options))
            .toArray());
  }

  void update(String team, String yaml, Object... options) {
    Invocation run = attempt(team, yaml, options);
    assertThat(run.status()).as(run.err()).isZero();
    List<String> texts = texts();
    assertThat(attempt(team, yaml, options).err()).contains("Changed nothing");
    assertThat(texts()).isEqualTo(texts);
  }

  void refused(String team, String yaml, String reason) {
    List<String> texts = texts();
    Invocation run = attempt(team, yaml);
    assertThat(run.status()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(texts()).isEqualTo(texts);
  }

  String text(String name) {
    return TextFiles.load(files.folder().resolve(name + ".trophic")).text();
  }

  private List<String> texts() {
    return Stream.of("top", "platform", "a", "b").map(this::text).toList();
  }

  void edit(String name, String old, String replacement) {
    assertThat(text(name)).contains(old);
    files.write(name + ".trophic", text(name).replace(old, replacement));
  }
}
