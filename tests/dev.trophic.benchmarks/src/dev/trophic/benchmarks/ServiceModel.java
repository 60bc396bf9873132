package dev.trophic.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * Services of three replicas in three zones, in teams of ten that share a database. One database
 * has two of its replicas in one zone, which one move mends.
 *
 * @param scheduled whether a scheduler places the services, and all has times to recover in
 */
record ServiceModel(int services, boolean scheduled) {
  private static final int TEAM = 10;

  String name() {
    return (scheduled ? "scheduled-" : "plain-") + services;
  }

  String text() {
    MersenneTwister random = new MersenneTwister(new int[] {1});
    int teams = services / TEAM;
    int pools = Math.max(2, teams);
    List<String> lines = new ArrayList<>();
    List.of("a", "b", "c").forEach(zone -> lines.add("zone " + zone + " mttf 3 y mttr 4 h"));
    for (int pool = 0; pool < pools; pool++) {
      lines.add(
          "vm pool%s[3] in a, b, c%s mttf 200 d mttr 20 min"
              .formatted(pool, scheduled ? " offers 16 cpu, 64 GiB startup 2 min" : ""));
    }
    for (int team = 0; team < teams; team++) {
      String hosts = team == 0 ? "pool0[1], pool1[1], pool0[2]" : "pool" + below(random, pools);
      lines.add(
          "platform db%s[3] on %s quorum majority%s mttf 180 d mttr 30 min"
              .formatted(team, hosts, scheduled ? " startup 45 s failover 30 s lag 5 s" : ""));
    }
    for (int index = 0; index < services; index++) {
      String uses = String.join(", ", uses(random, index));
      String hosting =
          scheduled
              ? "among pool%s spread by zone takes 0.5 cpu, 1 GiB startup 20 s moves after 5 min"
              : "on pool%s";
      lines.add(
          "service s%s[3] %s uses %s mttf 30 d mttr 5 min"
              .formatted(index, hosting.formatted(below(random, pools)), uses));
    }
    for (int team = 0; team < teams; team++) {
      lines.add(
          "journey j%s requires s%s and s%s".formatted(team, team * TEAM + 9, team * TEAM + 8));
    }
    String outlives = scheduled ? "recovers any 1 within 1 min" : "survives any 1";
    return String.join("\n", lines)
        + """

        scenario zones {
            inject zone
            expect %1$s
        }
        scenario machines {
            inject vm
            expect %1$s
            expect availability >= 99.9 %%
        }
        """
            .formatted(outlives);
  }

  /** Two of its own team, and for some the database, a core service or one of another team. */
  private static List<String> uses(MersenneTwister random, int index) {
    int team = index / TEAM;
    int place = index % TEAM;
    List<String> uses = new ArrayList<>(place < 4 ? List.of("db" + team) : List.of());
    int[] earlier = IntStream.range(team * TEAM, index).toArray();
    for (int left = place; left > Math.max(0, place - 2); left--) {
      int drawn = below(random, left);
      uses.add("s" + earlier[drawn]);
      earlier[drawn] = earlier[left - 1];
    }
    if (team > 0 && place == 5) {
      uses.add("s" + below(random, 4));
    } else if (team > 0 && place == 7) {
      uses.add("s" + (below(random, team) * TEAM + below(random, TEAM)));
    } else if (place == 0 && team % 20 == 1) {
      // This closes a cycle.
      uses.add("s" + (index + 2));
    }
    return uses;
  }

  /** Draws as Python's {@code randrange} does, so that a script can make the same models. */
  private static int below(MersenneTwister random, int bound) {
    int drawn;
    do {
      drawn = random.nextInt() >>> Integer.numberOfLeadingZeros(bound);
    } while (drawn >= bound);
    return drawn;
  }
}
