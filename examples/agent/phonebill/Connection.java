package phonebill;

/** One call, with the id that the network gave it. */
record Connection(String id, String callee) {}
