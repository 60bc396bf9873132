package dev.trophic.design.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.design.services.ToolServices;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.junit.jupiter.api.Test;

/** How an edit reaches a file of the workspace. */
class WritingTest {
  @Test
  void theOldTextIsReplacedAndNeverOverwritten() throws Exception {
    IFile file = Projects.model("writing", "vm a\n");
    Path path = file.getLocation().toPath();
    // A second name for the old bytes, which shows whether they are touched.
    Path old = Files.createLink(path.resolveSibling("old"), path);
    long stamp = file.getModificationStamp();

    URI uri = URI.createPlatformResourceURI(file.getFullPath().toString(), true);
    Resource resource = new ResourceSetImpl().getResource(uri, true);
    new ToolServices().rename(resource.getEObject("part/a"), "b");
    resource.save(Map.of());
    resource.unload();

    assertEquals("vm b\n", Files.readString(path));
    assertEquals("vm a\n", Files.readString(old));
    assertTrue(file.isSynchronized(IResource.DEPTH_ZERO));
    assertNotEquals(stamp, file.getModificationStamp());
    try (InputStream earlier = file.getHistory(null)[0].getContents()) {
      assertEquals("vm a\n", new String(earlier.readAllBytes(), UTF_8));
    }
    file.getProject().delete(true, null);
  }
}
