package dev.trophic.report;

import dev.trophic.model.diagnostics.Phrases;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes suites of test cases in the XML that build servers read. */
public final class JUnitXml {
  /** The ways in which a case does not pass. */
  public enum Kind {
    FAILURE,
    ERROR,
    SKIPPED
  }

  /** Why a case did not pass: a word, a line, and all there is to say. */
  public record Fault(Kind kind, String type, String message, String details) {}

  /** A case, which passed unless it has a fault. */
  public record Case(String name, Optional<Fault> fault) {}

  /** The cases of one subject. */
  public record Suite(String name, List<Case> cases) {
    long count(Kind kind) {
      return cases.stream()
          .flatMap(each -> each.fault().stream())
          .filter(fault -> fault.kind() == kind)
          .count();
    }
  }

  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void write(List<Suite> suites, Writer writer) throws IOException {
    writer.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    try {
      new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(writer))
          .suites(suites);
    } catch (XMLStreamException failure) {
      throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
    }
    writer.write("\n");
  }

  private void suites(List<Suite> suites) throws XMLStreamException {
    open("testsuites", 0);
    for (Suite suite : suites) {
      suite(suite);
    }
    close(0);
    xml.flush();
  }

  private void suite(Suite suite) throws XMLStreamException {
    open("testsuite", 1);
    attribute("name", suite.name());
    attribute("tests", suite.cases().size());
    attribute("failures", suite.count(Kind.FAILURE));
    attribute("errors", suite.count(Kind.ERROR));
    attribute("skipped", suite.count(Kind.SKIPPED));
    for (Case each : suite.cases()) {
      open("testcase", 2);
      attribute("classname", suite.name());
      attribute("name", each.name());
      if (each.fault().isPresent()) {
        fault(each.fault().get());
      }
      close(2);
    }
    close(1);
  }

  private void fault(Fault fault) throws XMLStreamException {
    open(fault.kind().name().toLowerCase(Locale.ROOT), 3);
    attribute("type", fault.type());
    attribute("message", fault.message());
    xml.writeCharacters(
        fault.details().lines().map(Phrases::printable).collect(Collectors.joining("\n")));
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
