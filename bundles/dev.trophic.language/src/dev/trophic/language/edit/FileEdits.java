package dev.trophic.language.edit;

import com.google.common.base.Strings;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What some edits of a model do to one of its files.
 *
 * @param file the text that they were made for
 * @param edits in the order of that text, and with its offsets and line ends
 */
public record FileEdits(SourceText file, List<TextEdit> edits) {
  /** Shares the edits of a model, which are in the order of its text, among its files. */
  public static List<FileEdits> of(SourceSet sources, List<TextEdit> edits) {
    if (sources.isOneFile()) {
      return edits.isEmpty() ? List.of() : List.of(new FileEdits(sources.own(), edits));
    }
    Map<SourceText, List<TextEdit>> shares = new LinkedHashMap<>();
    for (TextEdit edit : edits) {
      SourceText file = sources.fileAt(edit.span().offset());
      String text =
          SourceText.LINE_END.matcher(edit.text()).replaceAll(new Lines(file.text()).separator());
      shares
          .computeIfAbsent(file, key -> new ArrayList<>())
          .add(new TextEdit(sources.local(edit.span()), text));
    }
    return shares.entrySet().stream()
        .map(each -> new FileEdits(each.getKey(), each.getValue()))
        .toList();
  }

  /** For each file that differs in a later version of a model, one edit of all that does. */
  public static List<FileEdits> between(SourceSet before, SourceSet after) {
    List<FileEdits> changes = new ArrayList<>();
    for (SourceText file : before.files()) {
      String old = file.text();
      String next = after.named(file.file()).orElseThrow().text();
      if (!next.equals(old)) {
        int head = Strings.commonPrefix(old, next).length();
        int tail = Strings.commonSuffix(old.substring(head), next.substring(head)).length();
        Span span = Span.between(head, old.length() - tail);
        changes.add(
            new FileEdits(
                file, List.of(new TextEdit(span, next.substring(head, next.length() - tail)))));
      }
    }
    return changes;
  }

  /** The files of a model after its edits. */
  public static SourceSet apply(SourceSet sources, List<TextEdit> edits) {
    Map<SourceText, String> results = new HashMap<>();
    of(sources, edits).forEach(each -> results.put(each.file(), each.result()));
    return sources.withTexts(file -> results.getOrDefault(file, file.text()));
  }

  public String result() {
    return TextEdit.apply(file.text(), edits);
  }
}
