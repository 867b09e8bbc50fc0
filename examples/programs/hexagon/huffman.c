// Ordinary C: compresses a text with a Huffman code, expands it again, and measures the code
// against the text's entropy. runtime.h says how to build it.
#include "runtime.h"

static const char kText[] =
    "An assay tests metal against gold: 1 part in 24 is a carat, and 18 carats are 750 parts in "
    "1000. The assayer weighs a sample, melts it with lead, and weighs the bead that is left.";

typedef struct Node {
  struct Node* children[2];
  uint16_t weight;
  char symbol;
} Node;

typedef struct {
  uint32_t bits;  // The first is the lowest.
  uint8_t length;
} Code;

static uint16_t counts[128];
static Node nodes[2 * COUNT(counts)];
static Code codes[COUNT(counts)];
static uint8_t packed[sizeof kText];

static Node* take_lightest(Node** roots, int* count) {
  int lightest = 0;
  for (int i = 1; i < *count; ++i) {
    if (roots[i]->weight < roots[lightest]->weight) lightest = i;
  }
  Node* node = roots[lightest];
  roots[lightest] = roots[--*count];
  return node;
}

static const Node* build_tree(void) {
  Node* roots[COUNT(counts)];
  Node* next = nodes;
  int count = 0;
  for (size_t symbol = 0; symbol < COUNT(counts); ++symbol) {
    if (counts[symbol] == 0) continue;
    *next = (Node){.weight = counts[symbol], .symbol = symbol};
    roots[count++] = next++;
  }
  while (count > 1) {
    Node* first = take_lightest(roots, &count);
    Node* second = take_lightest(roots, &count);
    *next = (Node){.children = {first, second}, .weight = first->weight + second->weight};
    roots[count++] = next++;
  }
  return roots[0];
}

static void assign_codes(const Node* node, Code code) {
  if (node->children[0] == NULL) {
    codes[(int)node->symbol] = code;
    return;
  }
  for (uint32_t bit = 0; bit < 2; ++bit) {
    assign_codes(node->children[bit], (Code){code.bits | bit << code.length, code.length + 1});
  }
}

// Returns the number of bits.
static uint32_t compress(const char* text) {
  uint64_t waiting = 0;
  uint32_t written = 0, total = 0;
  for (; *text; ++text) {
    waiting |= (uint64_t)codes[(int)*text].bits << (total - 8 * written);
    total += codes[(int)*text].length;
    for (; 8 * (written + 1) <= total; waiting >>= 8) packed[written++] = waiting;
  }
  packed[written] = waiting;
  return total;
}

static void expand(const Node* root, uint32_t bits, void (*emit)(char)) {
  const Node* node = root;
  for (uint32_t i = 0; i < bits; ++i) {
    node = node->children[packed[i / 8] >> i % 8 & 1];
    if (node->children[0] != NULL) continue;
    emit(node->symbol);
    node = root;
  }
}

static struct {
  int characters, words, clauses, sentences, digits;
} seen;

static void compare_and_count(char symbol) {
  check(symbol == kText[seen.characters++], "the text comes back");
  switch (symbol) {
    case ' ': ++seen.words; break;
    case ',':
    case ':': ++seen.clauses; break;
    case '.': ++seen.sentences; break;
    case '0' ... '9': ++seen.digits; break;
  }
}

// Each squaring gives one more bit of the fraction. x is at least 1.
static float log2_of(float x) {
  float result = 0;
  for (; x >= 2; x /= 2) ++result;
  for (float bit = 0.5f; bit > 1e-3f; bit /= 2) {
    x *= x;
    if (x < 2) continue;
    x /= 2;
    result += bit;
  }
  return result;
}

static void report(int value, const char* name) {
  print_int(value);
  print(name);
}

int main(void) {
  const int length = sizeof kText - 1;
  for (int i = 0; i < length; ++i) ++counts[(int)kText[i]];
  const Node* root = build_tree();
  assign_codes(root, (Code){0, 0});
  const uint32_t bits = compress(kText);
  expand(root, bits, compare_and_count);
  check(seen.characters == length, "all of the text comes back");

  double entropy = 0;
  for (size_t i = 0; i < COUNT(counts); ++i) {
    if (counts[i] != 0) entropy += counts[i] * log2_of((float)length / counts[i]);
  }
  check(entropy <= bits && bits < entropy + length, "the code is within a bit of the entropy");

  report(seen.words + 1, " words, ");
  report(seen.clauses + seen.sentences, " clauses, ");
  report(seen.digits, " digits\n");
  report(8 * length, " bits become ");
  report(bits, ", and the entropy is ");
  report((int)entropy, "\n");
  return 0;
}
