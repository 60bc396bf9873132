package dev.trophic.agent.scripts;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Shows the compiler the classes of a loader, which a container or a nested jar keeps off the class
 * path, and keeps what it writes in memory.
 */
@NonNullByDefault({})
final class CompilerFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private static final String SUFFIX = JavaFileObject.Kind.CLASS.extension;

  private final ClassLoader application;
  private final Map<String, byte[]> written = new TreeMap<>();

  CompilerFiles(StandardJavaFileManager standard, ClassLoader application, List<Path> jars)
      throws IOException {
    super(standard);
    this.application = application;
    List<Path> classPath = new ArrayList<>();
    standard.getLocationAsPaths(StandardLocation.CLASS_PATH).forEach(classPath::add);
    classPath.addAll(jars);
    standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
  }

  /** The compiled classes by name. */
  Map<String, byte[]> written() {
    return written;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> found = new ArrayList<>();
    if (location == StandardLocation.CLASS_PATH) {
      String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
      for (URL url : Collections.list(application.getResources(folder))) {
        files(url, folder)
            .filter(file -> file.endsWith(SUFFIX) && !file.contains("/"))
            .forEach(file -> found.add(new ClassFile(folder + file)));
      }
    }
    super.list(location, packageName, kinds, recurse).forEach(found::add);
    return found;
  }

  /** A loader cannot list a package, but its folder or its jar can. */
  private static Stream<String> files(URL url, String folder) throws IOException {
    if (url.getProtocol().equals("file")) {
      String[] names =
          new File(URLDecoder.decode(url.getPath().replace("+", "%2B"), StandardCharsets.UTF_8))
              .list();
      return names == null ? Stream.empty() : Stream.of(names);
    }
    return url.openConnection() instanceof JarURLConnection jar
        ? jar.getJarFile().stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith(folder))
            .map(name -> name.substring(folder.length()))
        : Stream.empty();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFile own ? own.binaryName() : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new ClassFile(className.replace('.', '/') + SUFFIX);
  }

  private final class ClassFile extends SimpleJavaFileObject {
    private final String resource;

    ClassFile(String resource) {
      super(
          URI.create("loader:/" + URLEncoder.encode(resource, StandardCharsets.UTF_8)), Kind.CLASS);
      this.resource = resource;
    }

    String binaryName() {
      return resource.substring(0, resource.length() - SUFFIX.length()).replace('/', '.');
    }

    @Override
    public InputStream openInputStream() {
      return application.getResourceAsStream(resource);
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          written.put(binaryName(), toByteArray());
        }
      };
    }
  }
}
