package dev.trophic.design.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.design.figures.BoxLabels;
import dev.trophic.design.services.ShapeServices;
import dev.trophic.design.services.ToolServices;
import dev.trophic.design.text.TextRevision;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.Journey;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The tools change the text, the model follows it, and nothing else is lost. */
class EditsTest {
  private static final String TEXT =
      """
      // 1
      vm node[3]   mttf 2 y // 2
      external mail /* 3 */
      platform db[2] on node
      service web on node[1] uses db, /* 4 */ optional mail
      service api on node[2] requires db /* 5 */ or mail
      journey buy requires web and (api /* 6 */ or 2 of (db[1], mail, web))
      """;

  private static final String TYPED =
      """
      // 1
      provider aws { property tier "free" } // 2
      vm node[2] typed Small in aws /* 3 */
      platform db typed Postgres on node[1]
      service web[2] typed Web on node uses db { property threads "8" }
      type vm Small { provider aws provides host linux }
      type internal Postgres { requires host machine provides port sql }
      type internal Web { requires host machine requires port data mandatory }
      relationship Queries from Web port data to Postgres port sql
      """;

  private final ToolServices tools = new ToolServices();
  @TempDir Path folder;
  private ScriptedFile file;

  @BeforeEach
  void open() throws IOException {
    file = new ScriptedFile(folder, TEXT);
  }

  @Test
  void toolsEditTheirOwnTextAndKeepTheObjects() throws IOException {
    EObject replica = file.box("db/2");
    tools.declare(file.deployment(), "EXTERNAL");
    tools.moveTo(replica, file.box("node/3"));
    tools.rename(replica, " store ");
    tools.connect(file.box("api"), "REQUIRES", file.box("external1"));
    tools.retarget(file.box("web"), "OPTIONAL", file.box("mail"), file.box("api"));
    file.answer = "4";
    tools.prompt(file.box("node/1"), "REPLICAS");
    assertEquals(
        """
        // 1
        vm node[4]   mttf 2 y // 2
        external mail /* 3 */
        external external1
        platform store[2] on node[1], node[3]
        service web on node[1] uses store, /* 4 */ optional api
        service api on node[2] requires (store /* 5 */ or mail) and external1
        journey buy requires web and (api /* 6 */ or 2 of (store[1], mail, web))
        """,
        file.save());
    assertSame(replica, file.box("store/2"));
  }

  @Test
  void toolsKeepPlacementRulesOrRefuse() throws IOException {
    String text =
        "vm a\nvm b\nplatform db among a, b\nservice web[2] among a apart by vm with db by vm\n";
    file.reload(text);
    assertEquals("\namong a, apart by vm, with db by vm", BoxLabels.hostLine(file.box("web")));
    assertThrows(
        OperationCanceledException.class, () -> tools.moveTo(file.box("web"), file.box("b")));
    assertThrows(
        OperationCanceledException.class,
        () -> tools.disconnect(file.box("web"), "HOST", file.box("a")));
    assertEquals(2, file.refusals.size(), file.refusals::toString);
    assertEquals(text, file.save());
    tools.connect(file.box("web"), "HOST", file.box("b"));
    tools.rename(file.box("db"), "store");
    assertEquals(
        text.replace("among a apart", "among a, b apart").replace("db", "store"), file.save());
    tools.undeclare(file.box("store"));
    assertEquals("vm a\nvm b\nservice web[2] among a, b apart by vm\n", file.save());
  }

  @Test
  void aDeletedProviderOrMachineLeavesNoLineThatNamesIt() throws IOException {
    file.reload(
        "provider aws\nvm a\nvm b\ntype vm Small { provider aws }\ncloud eu { machines a, b }\n");
    tools.undeclare(file.box("aws"));
    tools.undeclare(file.box("a"));
    assertEquals("vm b\ntype vm Small { }\ncloud eu { machines b }\n", file.save());
    assertFalse(file.resource.differsFromText());
  }

  @Test
  void aWorkflowGivesArrowsThatOnlyTheTextCanChange() throws IOException {
    String text =
        """
        external fast
        external slow[2]
        external idle
        external login
        workflow w {
            task t { by fast fallback slow[1] }
            task uncalled { by idle }
            call t
        }
        journey j follows w requires login and fast
        """;
    file.reload(text);
    EObject journey = file.box("j");
    assertEquals(
        List.of("fast", "slow ×2", "slow[1]", "login"),
        ScriptedFile.titles(ScriptedFile.needed(journey, "REQUIRES")));

    EObject slow = file.box("slow");
    refused(() -> tools.disconnect(journey, "REQUIRES", slow), "workflow 'w'");
    refused(() -> tools.retarget(journey, "REQUIRES", slow, file.box("idle")), "workflow 'w'");
    refused(() -> tools.handOver(journey, "REQUIRES", slow, file.box("idle")), "workflow 'w'");
    tools.disconnect(journey, "REQUIRES", file.box("fast"));
    assertEquals(text.replace(" and fast", ""), file.save());
  }

  @Test
  void aByteOrderMarkAndWindowsLineEndsStay() throws IOException {
    file.reload("\uFEFF// header\r\nvm a\r\n");
    tools.declare(file.box("a"), "SERVICE");
    assertEquals("\uFEFF// header\r\nvm a\r\nservice service1 on a\r\n", file.save());
  }

  @Test
  void aTypoKeepsTheBoxesAndStopsEdits() throws IOException {
    String typo = TEXT.replace("node[3]", "node[3");
    file.reload(typo);
    refused(() -> tools.rename(file.box("api"), "rest"), "correct the text first: line ");
    assertEquals(typo, file.save());
  }

  @Test
  void linksIntoTheFileGoByName() throws IOException {
    EObject before = file.box("db/2");
    file.reload("external first\n" + TEXT);
    assertSame(file.box("db/2"), file.resource.getEObject(EcoreUtil.getURI(before).fragment()));
  }

  @Test
  void aRivalTextIsNeverOverwritten() throws IOException {
    tools.rename(file.box("api"), "rest");
    Files.writeString(folder.resolve("model.trophic"), "vm other\n");
    assertThrows(IOException.class, file::save);
    assertEquals("vm other\n", Files.readString(folder.resolve("model.trophic")));
    file.obstacle = Optional.of("unsaved");
    refused(() -> tools.undeclare(file.box("web")), "unsaved");
  }

  @Test
  void aChangeOfSeveralFilesThatFailsHalfwayIsTakenBackInAll() throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts.trophic"), "\uFEFFvm a\r\n");
    String top = "include \"hosts.trophic\"\nservice s on a\n";
    file.reload(top);
    tools.rename(file.box("a"), "b");
    assertFalse(file.resource.differsFromText());
    file.resource.saveIncluded();
    assertEquals("\uFEFFvm b\r\n", Files.readString(hosts));
    Files.writeString(folder.resolve("model.trophic"), top + "// rival\n");
    assertThrows(IOException.class, file::save);
    file.resource.revert();
    file.resource.saveIncluded();
    assertEquals("\uFEFFvm a\r\n", Files.readString(hosts));

    tools.rename(file.box("a"), "c");
    Files.writeString(hosts, "vm a // rival\n");
    assertThrows(IOException.class, file.resource::saveIncluded);
    assertEquals("vm a // rival\n", Files.readString(hosts));
  }

  @Test
  void aChangeOfTheModelAloneIsNeverWritten() throws IOException {
    ((Part) file.box("web")).setName("other");
    assertTrue(file.resource.differsFromText());
    assertEquals(TEXT, file.save());
    file.resource.revert();
    assertFalse(file.resource.differsFromText());
  }

  @Test
  void anAnswerStaysInsideItsField() {
    for (String answer : List.of("db // rest", "db mttf 1 y", "db\nvm extra")) {
      file.answer = answer;
      refused(() -> tools.prompt(file.box("api"), "REQUIRES"), "only the value");
    }
  }

  @Test
  void whatCannotBeDrawnSaysWhy() {
    String large =
        IntStream.range(0, 1001).mapToObj(i -> "vm v" + i).collect(Collectors.joining("\n"));
    assertTrue(
        TextRevision.of(large).flaw().map(Finding::message).orElseThrow().contains("at most 1000"));
    byte[] latin = {'v', 'm', ' ', (byte) 0xE9};
    assertTrue(
        TextRevision.of(Optional.empty(), latin)
            .flaw()
            .map(Finding::message)
            .orElseThrow()
            .contains("UTF-8"));
  }

  @Test
  void anySequenceOfToolsKeepsModelTextAndCommentsTogether() throws IOException {
    int applied = 0;
    for (int seed = 0; seed < 40; seed++) {
      file.reload(seed % 2 == 0 ? TEXT : TYPED);
      assertEquals(Optional.empty(), file.resource.flaw());
      Random random = new Random(seed);
      for (int step = 0; step < 12 && !file.deployment().getComponents().isEmpty(); step++) {
        String before = file.resource.revision().text();
        try {
          applyAny(random);
          applied++;
        } catch (OperationCanceledException refused) {
          assertEquals(before, file.resource.revision().text());
        }
        String where = "seed " + seed + ", step " + step + ":\n" + before + "\n" + file.save();
        assertFalse(file.resource.differsFromText(), where);
        assertEquals(Optional.empty(), file.resource.drawn().flaw(), where);
        assertTrue(file.resource.revision().text().matches("(?s)// 1.*// 2.*/\\* 3 \\*/.*"), where);
      }
    }
    assertTrue(applied > 200, "most tools apply, but only " + applied + " did");
  }

  private void applyAny(Random random) {
    ShapeServices shapes = new ShapeServices();
    List<EObject> boxes = new ArrayList<>(shapes.parts(file.deployment()));
    file.deployment().getComponents().forEach(each -> boxes.addAll(each.getReplicas()));
    EObject box = pick(boxes, random);
    EObject other = pick(boxes, random);
    String need = pick(List.of(ArrowKind.values()), random).name();
    List<EObject> needed = ScriptedFile.needed(box, need);
    EObject head = needed.isEmpty() ? other : pick(needed, random);
    file.answer = pick(List.of("", "2", "5", "3 h", "any node", "mail or web"), random);
    String field =
        box instanceof Journey
            ? "REQUIRES"
            : pick(List.of("REQUIRES", "REPLICAS", "QUORUM", "HOSTING", "MTTF"), random);
    List<Runnable> choices =
        List.of(
            () -> tools.declare(box, "SERVICE"),
            () -> tools.rename(box, pick(List.of("x", "a b", "on", "vm", "web"), random)),
            () -> tools.undeclare(box),
            () ->
                tools.moveTo(
                    box instanceof Journey ? file.deployment().getComponents().get(0) : box, other),
            () -> tools.connect(box, need, other),
            () -> tools.disconnect(box, need, head),
            () -> tools.retarget(box, need, head, other),
            () -> tools.handOver(box, need, head, other),
            () -> tools.prompt(box, field));
    pick(choices, random).run();
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }

  private void refused(Executable tool, String reason) {
    String before = file.resource.revision().text();
    file.refusals.clear();
    assertThrows(OperationCanceledException.class, tool);
    assertTrue(file.refusals.get(0).contains(reason), file.refusals.get(0));
    assertEquals(before, file.resource.revision().text());
  }
}
