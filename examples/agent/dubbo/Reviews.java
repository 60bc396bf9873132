/** What the provider offers through Dubbo. */
public interface Reviews {
  String of(String product);
}
