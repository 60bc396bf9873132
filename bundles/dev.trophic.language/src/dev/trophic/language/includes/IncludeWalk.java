package dev.trophic.language.includes;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows the includes of a top file, depth first, and takes each file once. */
public final class IncludeWalk {
  public static final int MAX_FILES = 1000;

  private final ModelFiles files;
  private final Map<Path, SourceText> found = new LinkedHashMap<>();
  private final ListMultimap<SourceText, SourceText> included = ArrayListMultimap.create();
  private final List<SourceText> chain = new ArrayList<>();
  private final List<Finding> failures = new ArrayList<>();
  private long length;

  private IncludeWalk(ModelFiles files) {
    this.files = files;
  }

  /** A text with all that it includes. */
  public static SourceSet from(SourceText top, ModelFiles files) {
    return IncludeLine.mayBeIn(top.text()) ? from(top, top, files) : SourceSet.of(top);
  }

  /** The model of a top file, as it is seen from one of its files, whose text is given. */
  static SourceSet from(SourceText top, SourceText own, ModelFiles files) {
    Path ownFile = identity(own);
    IncludeWalk walk =
        new IncludeWalk(file -> ModelFiles.identity(file).equals(ownFile) ? own : files.load(file));
    walk.visit(identity(top), top);
    // The reverse of this order has each file after all that include it, and else as they are
    // written.
    SuccessorsFunction<SourceText> lastFirst = file -> Lists.reverse(walk.included.get(file));
    List<SourceText> all =
        ImmutableList.copyOf(Traverser.forGraph(lastFirst).depthFirstPostOrder(top)).reverse();
    // A file is not reached if the walk ends at a limit, or if a file has changed meanwhile.
    return all.contains(own) ? new SourceSet(own, all, walk.failures) : from(own, files);
  }

  private static Path identity(SourceText file) {
    return file.location().map(ModelFiles::identity).orElse(Path.of(""));
  }

  private void visit(Path identity, SourceText file) {
    found.put(identity, file);
    length += file.text().length();
    chain.add(file);
    for (IncludeLine line : IncludeLine.in(file.text())) {
      try {
        included.put(file, follow(line.target(file)));
      } catch (IOException failure) {
        String message = "cannot include " + quote(line.path()) + ": " + failure.getMessage();
        failures.add(file.finding(Rule.INVALID_INCLUDE, line.span(), message));
      }
    }
    chain.remove(file);
  }

  private SourceText follow(Path target) throws IOException {
    Path identity = ModelFiles.identity(target);
    SourceText known = found.get(identity);
    if (known == null) {
      known = load(target);
      visit(identity, known);
    } else if (chain.contains(known)) {
      throw new IOException(
          Stream.concat(chain.stream().skip(chain.indexOf(known)), Stream.of(known))
              .map(each -> String.valueOf(each.location().orElseThrow().getFileName()))
              .collect(
                  Collectors.joining(
                      " → ",
                      "that makes a circle, ",
                      "; files of one model see each other's names, so remove this line")));
    }
    return known;
  }

  private SourceText load(Path target) throws IOException {
    if (found.size() == MAX_FILES) {
      throw new IOException("a model has at most " + Phrases.count(MAX_FILES, "file"));
    }
    SourceText file = files.load(target);
    if (length + file.text().length() > SourceText.MAX_MEBIBYTES << 20) {
      throw new IOException(
          "the files of a model have at most " + SourceText.MAX_MEBIBYTES + " MiB together");
    }
    return file;
  }
}
