package phonebill;

/** Made when it is asked for. It holds no calls, and finds them through its customer. */
record Bill(Customer customer) {
  int total(Tariff tariff) {
    return customer.phones().stream()
        .flatMap(phone -> phone.log().stream())
        .mapToInt(tariff::cents)
        .sum();
  }
}
