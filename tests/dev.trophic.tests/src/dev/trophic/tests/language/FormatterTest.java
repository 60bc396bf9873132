package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.TrophicLanguage;
import org.junit.jupiter.api.Test;

/** The formatter changes white space, and nothing else. */
class FormatterTest {
  private static final String UNTIDY =
      """

        // head
      deployment   d    vm n [ 2 ]mttf 2 y   // why


      /* block
         comment */
      service  a[2] on n
      // about the uses
      uses b ,optional  b requires ( b or/*x*/not b)and 1 of( b,b )
      external b scenario s
      {  observe *  except b
            // last
      expect robustness>=30% }""";

  private static final String TIDY =
      """
      // head
      deployment d
      vm n[2] mttf 2 y // why

      /* block
         comment */
      service a[2] on n
          // about the uses
          uses b, optional b requires (b or /*x*/ not b) and 1 of (b, b)
      external b
      scenario s {
          observe * except b
          // last
          expect robustness >= 30 %
      }
      """;

  @Test
  void tidiesAndKeepsComments() {
    assertThat(TrophicLanguage.format(UNTIDY)).contains(TIDY);
  }

  @Test
  void leavesTidyTextAlone() {
    assertThat(TrophicLanguage.format(TIDY)).contains(TIDY);
  }

  @Test
  void keepsTheLineEndsAndByteOrderMarkOfWindows() {
    assertThat(TrophicLanguage.format("\uFEFF" + UNTIDY.replace("\n", "\r\n")))
        .contains("\uFEFF" + TIDY.replace("\n", "\r\n"));
  }

  @Test
  void refusesWhatDoesNotParse() {
    assertThat(TrophicLanguage.format("service a uses")).isEmpty();
  }
}
