// Prints the number of lines, words and bytes on standard input, as wc does.
#include "runtime.h"

typedef struct {
  int lines, words, bytes;
  bool in_word;  // A word may straddle two reads.
} Counts;

static void count(Counts* counts, const char* text, int size) {
  for (int i = 0; i < size; ++i) {
    bool is_space = text[i] == ' ' || (text[i] >= '\t' && text[i] <= '\r');
    counts->lines += text[i] == '\n';
    counts->words += !is_space && !counts->in_word;
    counts->in_word = !is_space;
  }
  counts->bytes += size;
}

int main(void) {
  Counts known = {0};
  count(&known, "all that\tglit", 13);
  count(&known, "ters\n\n", 6);
  check(known.lines == 2 && known.words == 3 && known.bytes == 19, "a known text is counted");

  Counts counts = {0};
  char buffer[256];
  int size;
  while ((size = read(0, buffer, sizeof buffer)) > 0) count(&counts, buffer, size);
  check(size == 0, "standard input can be read");

  print_int(counts.lines);
  print(" ");
  print_int(counts.words);
  print(" ");
  print_int(counts.bytes);
  print("\n");
  return 0;
}
