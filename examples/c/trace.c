/* Lists the instructions that a program runs. One model stands in for a core, and a checker follows
 * it, as it would follow your own simulator. */
#include <assay/assay.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require(assay_status status) {
  if (status == ASSAY_OK) return;
  fprintf(stderr, "trace: %s\n", assay_last_error());
  exit(status == ASSAY_BAD_INPUT ? 2 : 1);
}

static void print_commit(const char* isa, const assay_commit* commit) {
  const char* text;
  require(assay_disassemble(isa, commit->bits, sizeof commit->bits, &text, NULL));
  printf("%08" PRIx64 "  %s\n", commit->pc, text);
}

static void print_output(assay_model* model) {
  const uint8_t* bytes;
  size_t count;
  require(assay_model_take_output(model, 1, &bytes, &count));
  if (count != 0) fwrite(bytes, 1, count, stdout);
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: trace PROGRAM.elf\n");
    return 2;
  }
  assay_test* test;
  assay_model* core;
  assay_checker* checker;
  require(assay_test_from_file(argv[1], NULL, &test));
  const char* isa = assay_test_isa(test);
  require(assay_model_new(isa, &core));
  require(assay_model_load(core, test));
  require(assay_checker_new(isa, &checker));
  require(assay_checker_load(checker, test));

  assay_progress progress = {.size = sizeof progress};
  while (!progress.ended) {
    assay_commit commit = {.size = sizeof commit};
    require(assay_model_step(core, &commit));
    require(assay_checker_commit(checker, &commit));
    print_commit(isa, &commit);
    print_output(core);
    require(assay_model_progress(core, &progress));
  }
  require(assay_checker_finish(checker));
  printf("%" PRIu64 " commits agree\n", progress.commits);

  assay_checker_free(checker);
  assay_model_free(core);
  assay_test_free(test);
  return 0;
}
