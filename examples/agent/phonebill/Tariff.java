package phonebill;

/** What a call costs, once the rates are loaded. */
final class Tariff {
  private int rate;

  void load() {
    rate = 10;
  }

  int cents(Connection call) {
    return call.callee().startsWith("+41") ? rate : 5 * rate;
  }
}
