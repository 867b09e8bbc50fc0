// The model by itself: one instruction, and then a whole program.
#include <assay/matchers.hpp>
#include <catch2/catch_test_macros.hpp>

TEST_CASE("addq_s.ph saturates each half", "[model]") {
  assay::Model model("mips32");
  const assay::Bytes code{0x90, 0x13, 0x85, 0x7c};
  CHECK(model.isa().disassemble(code) == "addq_s.ph $2, $4, $5");
  model.write_memory(model.pc(), code);
  model.write("r4", 0x7fff'8000);
  model.write("r5", 0x0001'ffff);

  const assay::Commit commit = model.step();
  CHECK_THAT(commit, assay::Writes(model.isa().find_register("r2"), 0x7fff'8000));
  CHECK_THAT(commit, assay::Traps(assay::Trap::kNone));
  CHECK(model.read("dspcontrol") == 1 << 20);
}

TEST_CASE("a compiled program reads and writes its streams", "[model]") {
  assay::Test test = assay::Test::from_file(PROGRAMS "/mips32/word_count-O2.elf");
  test.set_input("all that glitters\n");
  assay::Model model(test);
  model.run();
  CHECK(model.take_output() == "1 3 18\n");
  CHECK(model.exit_status() == 0);
}
