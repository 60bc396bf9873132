package dev.trophic.tests.agent.specimens;

/** A class under {@code immutable}, with fields of each width. */
class Receipt implements Cloneable {
  long cents;
  private String shop;
  private boolean paid;
  private transient int hash;

  Receipt() {
    cents = 100;
    describe("corner", 250);
  }

  private void describe(String name, long total) {
    shop = name;
    cents = total;
  }

  @Override
  protected Receipt clone() throws CloneNotSupportedException {
    Receipt copy = (Receipt) super.clone();
    copy.paid = true;
    return copy;
  }

  static void makeAndCopy() throws CloneNotSupportedException {
    Receipt tipped =
        new Receipt() {
          {
            cents += 50;
          }
        };
    tipped.clone().hash = 7;
    tipped.describe(new String("corner"), 300);
  }

  static void change(String field) {
    Receipt receipt = new Receipt();
    switch (field) {
      case "cents" -> receipt.cents++;
      case "shop" -> receipt.shop = null;
      default -> receipt.paid = true;
    }
  }
}
