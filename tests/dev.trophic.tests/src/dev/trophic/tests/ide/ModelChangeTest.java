package dev.trophic.tests.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.language.ide.edits.DeclarationField;
import dev.trophic.language.ide.edits.EditException;
import dev.trophic.language.ide.edits.ModelChange;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.workspace.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The edits that a picture asks for by name. */
class ModelChangeTest {
  private static final String HOSTS = "vm n[3]\nplatform db on n[1]\n";

  private static ModelChange change(String text) {
    return ModelChange.of(
        ParsedText.of(new Workspace(List.of()), new SourceText("", HOSTS + text)));
  }

  private static String result(ModelChange change) {
    return change.edits().get(0).result().substring(HOSTS.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "APART; from db by vm", "SPREAD; by vm skew 2", "AFFINITY; db by vm", "PINNED; by vm",
            "TAKES; 1 cpu, 2 GiB",
        "STOPPED; yes", "QUORUM; majority", "MOVES; 340 s", "FAILOVER; 1 min",
            "BACKUP; every 1 h in db",
        "STARTS; db or n[2]", "USES; optional db", "TAGS; a, b"
      })
  void aClauseIsSetAndTakenAwayAgain(Clause clause, String value) {
    String text = "service web[2] among n // note\n";
    DeclarationField field = DeclarationField.of(clause);
    ModelChange set = change(text).set("web", Map.of(field, value));
    assertThat(field.read(set.part("web"))).isEqualTo(value);
    assertThat(result(change(result(set)).set("web", Map.of(field, "")))).isEqualTo(text);
  }

  @Test
  void aSchedulerGoesOnlyTogetherWithWhatNeedsIt() {
    ModelChange change = change("service web[2] among n spread by vm moves after 5 s\n");
    Map<DeclarationField, String> answers =
        new HashMap<>(Map.of(DeclarationField.of(Clause.HOSTING), "n"));
    assertThatThrownBy(() -> change.set("web", answers))
        .hasMessageContaining("would lose its placement rules");
    answers.put(DeclarationField.of(Clause.SPREAD), "");
    assertThatThrownBy(() -> change.set("web", answers))
        .hasMessageContaining("would lose its 'moves after'");
    answers.put(DeclarationField.of(Clause.MOVES), "");
    assertThat(result(change.set("web", answers))).isEqualTo("service web[2] on n\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2 vm other", "2 // rest", "2 /* rest", "two", "\"", "2 include \"x.trophic\""})
  void aValueStaysInItsField(String answer) {
    assertThatThrownBy(
            () ->
                change("service web on n[1] uses db\n")
                    .set("web", Map.of(DeclarationField.of(Clause.WEIGHT), answer))
                    .edits())
        .isInstanceOf(EditException.class)
        .hasMessageStartingWith("weight: ");
  }

  @Test
  void anArrowGoesWithAllThatStandsBehindIt() {
    assertThat(
            result(
                change("service web on n[1] uses db requires db or n[2]\n")
                    .disconnect("web", "db")))
        .isEqualTo("service web on n[1] requires n[2]\n");
  }

  @Test
  void whatCannotBeDoneIsRefused() {
    ModelChange change =
        change("service web[2] on any n\njourney j requires web\njourney k requires j\n");
    assertThatThrownBy(() -> change.move("web[1]", "n[2]"))
        .hasMessageContaining("runs on any of its hosts");
    assertThatThrownBy(() -> change.move("db", "n[4]"))
        .hasMessage("'n[4]' is no longer in the text");
    assertThatThrownBy(() -> change.declare(Kind.VM, "db")).hasMessage("'db' is already declared");
    assertThatThrownBy(() -> change.declare(Kind.JOURNEY, "new one").edits())
        .hasMessageStartingWith("'new one' needs nothing");
    assertThatThrownBy(() -> change.connect(ArrowKind.REQUIRES, "j", "k").edits())
        .isInstanceOf(EditException.class);
  }
}
