// Uses the new instruction from C, with a compiler that has never heard of it.

__asm__(".include \"cmul.inc\"");

static unsigned multiply(unsigned a, unsigned b) {
  unsigned product;
  __asm__ volatile("cmulq_rs.ph %0, %1, %2" : "=r"(product) : "r"(a), "r"(b));
  return product;
}

// (1/2 + i/2) squared is i/2.
void __start(void) {
  const int wrong = multiply(0x40004000, 0x40004000) != 0x00004000;
  register int status __asm__("$4") = wrong;
  register int exit_call __asm__("$2") = 4001;
  __asm__ volatile("syscall" : : "r"(status), "r"(exit_call));
}
