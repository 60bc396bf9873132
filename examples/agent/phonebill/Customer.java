package phonebill;

import java.util.List;

/** Someone who gets a bill. */
record Customer(List<Phone> phones) {}
