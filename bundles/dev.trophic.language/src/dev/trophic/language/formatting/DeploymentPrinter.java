package dev.trophic.language.formatting;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Hosting;
import dev.trophic.model.Part;
import dev.trophic.model.Quorum;
import dev.trophic.model.QuorumKind;
import dev.trophic.model.Scenario;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * Writes a valid model as text. It is for models that have no text yet: an existing file is edited,
 * never printed again.
 */
public final class DeploymentPrinter {
  private static final int LINE_WIDTH = 100;

  private final StringBuilder text = new StringBuilder();

  private DeploymentPrinter() {}

  public static String print(Deployment deployment) {
    DeploymentPrinter printer = new DeploymentPrinter();
    printer.comment(deployment);
    if (deployment.getName() != null) {
      printer.text.append("deployment ").append(Names.write(deployment.getName())).append('\n');
    }
    printer.paragraph();
    deployment.getComponents().forEach(printer::part);
    printer.paragraph();
    deployment.getJourneys().forEach(printer::part);
    deployment.getScenarios().forEach(printer::scenario);
    return printer.text.toString().strip() + "\n";
  }

  private void part(Part part) {
    if (!Comments.of(part).isEmpty()) {
      paragraph();
      comment(part);
    }
    Integer replicas = part instanceof Component component ? component.getReplicaCount() : null;
    List<String> clauses = new ArrayList<>();
    clauses.add(Kind.of(part).keyword() + " " + Notation.indexed(part.getName(), replicas));
    if (part.getWeight() != 1) {
      clauses.add("weight " + part.getWeight());
    }
    if (part instanceof Component component) {
      addClauses(component, clauses);
    }
    if (part.getRequires() != null) {
      clauses.add("requires " + Notation.of(part.getRequires()));
    }
    if (!part.getTags().isEmpty()) {
      clauses.add("tags " + Notation.list(part.getTags(), Names::write));
    }
    String line = String.join(" ", clauses);
    text.append(
        line.length() <= LINE_WIDTH ? line : String.join("\n" + TextFormatter.INDENT, clauses));
    text.append('\n');
  }

  private static void addClauses(Component component, List<String> clauses) {
    Hosting hosting = component.getHosting();
    if (hosting != null) {
      clauses.add(
          (Kind.of(component).isInfrastructure() ? "in " : "on ")
              + (hosting.isRescheduled() ? "any " : "")
              + Notation.list(hosting.getHosts(), Notation::of));
    }
    Quorum quorum = component.getQuorum();
    if (quorum != null) {
      boolean counted = quorum.getKind() == QuorumKind.COUNT;
      clauses.add(
          "quorum "
              + (counted ? String.valueOf(quorum.getCount()) : quorum.getKind().getLiteral()));
    }
    if (component.getMttf() != null) {
      clauses.add("mttf " + component.getMttf());
    }
    if (component.getMttr() != null) {
      clauses.add("mttr " + component.getMttr());
    }
    if (!component.getUses().isEmpty()) {
      clauses.add(
          "uses "
              + Notation.list(
                  component.getUses(),
                  use -> (use.isOptional() ? "optional " : "") + Notation.of(use.getTarget())));
    }
  }

  private void scenario(Scenario scenario) {
    paragraph();
    text.append("scenario ").append(Names.write(scenario.getName())).append(" {\n");
    if (scenario.getObserve() != null) {
      line("observe " + Notation.of(scenario.getObserve()));
    }
    if (scenario.getInject() != null) {
      line("inject " + Notation.of(scenario.getInject()));
    }
    scenario.getExpectations().forEach(each -> line("expect " + Notation.of(each)));
    text.append("}\n");
  }

  private void line(String line) {
    text.append(TextFormatter.INDENT).append(line).append('\n');
  }

  private void comment(EObject object) {
    Comments.of(object).stream()
        .flatMap(comment -> comment.isEmpty() ? Stream.of("") : comment.lines())
        .forEach(line -> text.append(("// " + line).strip()).append('\n'));
  }

  private void paragraph() {
    if (text.length() > 1 && text.charAt(text.length() - 2) != '\n') {
      text.append('\n');
    }
  }
}
