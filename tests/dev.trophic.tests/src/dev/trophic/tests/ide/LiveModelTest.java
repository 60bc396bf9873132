package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.engine.Monitor;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.report.NumberFormats;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Models;
import dev.trophic.workspace.Observations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A result for an old text never shows as current. */
class LiveModelTest {
  private static final String ONE = "vm a\nservice web on a\n";
  private static final String TWO = "vm a[2]\nservice web[2] on a\n";

  private final List<LiveState> published = new ArrayList<>();
  private final LiveModel model =
      new LiveModel(Trophic.WORKSPACE, Optional::empty, Observations.NONE, published::add);

  @Test
  void anEstimateComesFirstAndIsRefinedToTheCommandLinesFigures() {
    String text =
        IntStream.range(0, 40)
            .mapToObj(i -> "vm m%s\nservice s%<s on m%<s weight %s\n".formatted(i, i + 1))
            .collect(Collectors.joining());
    model.analyse(model.edited(), text, Monitor.NONE);
    assertThat(published)
        .map(LiveState::stage)
        .containsExactly(
            AnalysisStage.EDITED,
            AnalysisStage.ESTIMATED,
            AnalysisStage.ESTIMATED,
            AnalysisStage.REFINED);
    assertThat(published)
        .map(LiveState::hasCurrentFindings)
        .containsExactly(false, false, true, true);
    assertThat(caption(published.get(1))).contains("(estimate)");
    assertThat(robustness())
        .isEqualTo(Models.scenario(text).assess(AnalysisSettings.defaults()).getRobustness());
  }

  @Test
  void aTextPastTheLimitsGetsItsFinding() {
    for (String text : List.of("vm a[2000000000]", "service a requires " + "(".repeat(100_000))) {
      model.analyse(model.edited(), text, Monitor.NONE);
      assertThat(model.state().findings()).anyMatch(each -> each.message().contains("100"));
    }
  }

  @Test
  void anEditDuringTheAnalysisSilencesIt() {
    long version = model.edited();
    model.analyse(
        version,
        ONE,
        new Monitor() {
          @Override
          public boolean isCancelled() {
            if (model.state().hasCurrentFindings()) {
              model.edited();
            }
            return false;
          }
        });
    assertThat(published)
        .map(LiveState::stage)
        .containsExactly(
            AnalysisStage.EDITED,
            AnalysisStage.ESTIMATED,
            AnalysisStage.ESTIMATED,
            AnalysisStage.EDITED);
    model.analyse(version, ONE, Monitor.NONE);
    assertThat(published).hasSize(4);
  }

  @Test
  void aBrokenTextKeepsTheLastGoodFiguresAsStale() {
    model.analyse(model.edited(), ONE, Monitor.NONE);
    double good = robustness();
    model.analyse(model.edited(), ONE + "vm", Monitor.NONE);
    assertThat(robustness()).isEqualTo(good);
    assertThat(caption(model.state())).startsWith("stale: ");
    assertThat(model.state().findings()).map(Finding::rule).containsExactly(Rule.SYNTAX);
  }

  @Test
  void theChangeIsMeasuredFromTheSavedTextEvenIfThatWasNeverAnalysed() {
    model.saved(ONE);
    model.analyse(model.edited(), TWO, Monitor.NONE);
    double gain =
        robustness() - Models.scenario(ONE).assess(AnalysisSettings.defaults()).getRobustness();
    assertThat(caption(model.state()))
        .endsWith("▲ " + NumberFormats.fixed(gain, 4) + " since the last save");
  }

  private double robustness() {
    return model.state().outcome().orElseThrow().chosen("").assessment().getRobustness();
  }

  private static String caption(LiveState state) {
    return Captions.of(state, "").orElseThrow().of(state.parsed().orElseThrow()).get(0).text();
  }
}
