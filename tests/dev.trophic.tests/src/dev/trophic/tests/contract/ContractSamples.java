package dev.trophic.tests.contract;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A folder with a copy of the models that the contract's calls name. */
record ContractSamples(Path folder) {
  static ContractSamples copyTo(Path folder) throws IOException {
    for (String example :
        new String[] {
          "shop/flawed.trophic", "shop/fixed.trophic", "sla/zones.trophic", "tutorial/library.yaml"
        }) {
      PathUtils.copyFileToDirectory(Checkout.example(example), folder);
    }
    PathUtils.copyDirectory(Checkout.example("payments"), folder);
    // The first drill of this history has failed, and the second was cut off.
    PathUtils.copyDirectory(Checkout.ROOT.resolve("tests/stored/drill-history-1"), folder);
    for (String ending : new String[] {".trophic", ".drills.jsonl"}) {
      Files.copy(
          Checkout.ROOT.resolve("tests/stored/drill-history-2/shop" + ending),
          folder.resolve("later" + ending));
    }
    Files.copy(Checkout.example("cluster/flawed.trophic"), folder.resolve("cluster.trophic"));
    Files.writeString(folder.resolve("invalid.trophic"), "service web uses nothing\n");
    Files.writeString(
        folder.resolve("helped.trophic"), "service a startup 1 s requires not b service b\n");
    return new ContractSamples(folder);
  }

  /** Runs a call, in which a word that begins with {@code @} is a file of the folder. */
  Invocation run(String call) {
    return Invocation.trophic(
        Stream.of(call.split(" +"))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
            .toArray());
  }
}
