package dev.trophic.language.linking;

import com.google.inject.Inject;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.resource.IFragmentProvider;

/**
 * Identifies parts and replicas by name, as in {@code #part/node} and {@code #part/node/2}, so that
 * a link into the file outlives the moving of its declarations.
 */
public final class NameFragmentProvider implements IFragmentProvider {
  private static final Pattern FRAGMENT = Pattern.compile("part/([^/]+)(?:/(\\d{1,6}))?");

  private final FileIndex index;

  @Inject
  public NameFragmentProvider(FileIndex index) {
    this.index = index;
  }

  @Override
  @NonNullByDefault({})
  public String getFragment(EObject object, Fallback fallback) {
    if (object instanceof Part part && isFoundByName(part)) {
      return fragment(part);
    } else if (object instanceof Replica replica && isFoundByName(replica.getComponent())) {
      return fragment(replica.getComponent()) + "/" + replica.getIndex();
    }
    return fallback.getFragment(object);
  }

  @Override
  @NonNullByDefault({})
  public EObject getEObject(Resource resource, String fragment, Fallback fallback) {
    Matcher segments = FRAGMENT.matcher(fragment);
    if (!segments.matches()) {
      return fallback.getEObject(fragment);
    }
    Part part =
        index.parts(resource).get(URLDecoder.decode(segments.group(1), StandardCharsets.UTF_8));
    if (segments.group(2) == null) {
      return part;
    }
    int number = Integer.parseInt(segments.group(2));
    List<Replica> replicas =
        part instanceof Component component ? component.getReplicas() : List.of();
    return number >= 1 && number <= replicas.size() ? replicas.get(number - 1) : null;
  }

  /** Not so for a duplicate, or while the name is still to be typed. */
  private boolean isFoundByName(Part part) {
    return part.eResource() != null
        && index.parts(part.eResource()).get(part.getName()) == part
        && !part.getName().isEmpty();
  }

  private static String fragment(Part part) {
    return "part/" + URLEncoder.encode(part.getName(), StandardCharsets.UTF_8);
  }
}
