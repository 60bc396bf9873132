package dev.trophic.report;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A check as JUnit XML: a suite for each file, with a case for its validity and each expectation.
 */
public final class JUnitReport {
  private final XMLStreamWriter xml;

  private JUnitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void write(List<CheckedFile> files, Writer writer) throws IOException {
    writer.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    try {
      new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(writer))
          .suites(files);
    } catch (XMLStreamException failure) {
      throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
    }
    writer.write("\n");
  }

  private void suites(List<CheckedFile> files) throws XMLStreamException {
    open("testsuites", 0);
    for (CheckedFile file : files) {
      suite(file);
    }
    close(0);
    xml.flush();
  }

  private void suite(CheckedFile file) throws XMLStreamException {
    long failures = file.count(Verdict.FAILS) + file.count(Verdict.UNDECIDED);
    open("testsuite", 1);
    attribute("name", file.file());
    attribute("tests", 1 + failures + file.count(Verdict.HOLDS));
    attribute("failures", failures);
    attribute("errors", file.blockers().isEmpty() ? 0 : 1);
    openCase(file.file(), "the model is valid");
    if (!file.blockers().isEmpty()) {
      Finding first = file.blockers().get(0);
      String all =
          file.blockers().stream().map(Finding::toString).collect(Collectors.joining("\n"));
      problem("error", first.rule().code(), first.message(), all);
    }
    close(2);
    for (Map.Entry<String, List<ExpectationResult>> scenario : file.expectations().entrySet()) {
      for (ExpectationResult result : scenario.getValue()) {
        openCase(file.file(), scenario.getKey() + ": " + result.getExpectation());
        if (result.getVerdict() != Verdict.HOLDS) {
          problem(
              "failure", result.getVerdict().getLiteral(), result.getReason(), result.getReason());
        }
        close(2);
      }
    }
    close(1);
  }

  private void openCase(String file, String name) throws XMLStreamException {
    open("testcase", 2);
    attribute("classname", file);
    attribute("name", name);
  }

  private void problem(String element, String type, String message, String details)
      throws XMLStreamException {
    open(element, 3);
    attribute("type", type);
    attribute("message", message);
    xml.writeCharacters(details);
    xml.writeEndElement();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Phrases.printable(value.toString()));
  }

  private void open(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
