// A reverse Polish calculator on 64-bit integers: a jump table, recursion, and division.
#include "runtime.h"

static int64_t factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

static int64_t apply(char operation, int64_t a, int64_t b) {
  switch (operation) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '&': return a & b;
    case '<': return (int64_t)((uint64_t)a << b);
    case '>': return a >> b;
    // The processor divides only 32 bits, and there is no library here to do more.
    case '/': return (int32_t)a / (int32_t)b;
    case '%': return (int32_t)a % (int32_t)b;
    default: check(false, "the operation is known"); return 0;
  }
}

static int64_t evaluate(const char* text) {
  int64_t stack[8] = {0};
  int64_t* top = stack;
  while (*text) {
    if (*text >= '0' && *text <= '9') {
      *++top = 0;
      while (*text >= '0' && *text <= '9') *top = *top * 10 + (*text++ - '0');
      continue;
    }
    if (*text == '!') {
      *top = factorial((int)*top);
    } else if (*text != ' ') {
      --top;
      *top = apply(*text, top[0], top[1]);
    }
    ++text;
  }
  return *top;
}

static const struct {
  const char* text;
  int64_t answer;
} kSums[] = {
    {"4294967295 1 +", 4294967296},
    {"20 !", 2432902008176640000},
    {"0 123456789 - 987654321 *", -121932631112635269},
    {"1 61 < 1 -", 2305843009213693951},
    {"0 1 40 < - 35 >", -32},
    {"20 ! 4294967295 &", 2192834560},
    {"0 1000003 - 7 /", -142857},
    {"0 1000003 - 7 %", -4},
};

int main(void) {
  for (size_t i = 0; i < COUNT(kSums); ++i) {
    int64_t answer = evaluate(kSums[i].text);
    print(kSums[i].text);
    print(" = 0x");
    print_hex((uint32_t)(answer >> 32));
    print_hex((uint32_t)answer);
    print("\n");
    check(answer == kSums[i].answer, "the answer is right");
  }
  return 0;
}
