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

TEST_CASE("a register of 128 bits goes by words", "[wide]") {
  assay::Model model("mips64");
  model.set_pc(0x1234'0000'1000);
  model.write_memory(model.pc(), {0x5e, 0x10, 0x03, 0x7b});  // fill.d $w1, $2
  model.write("r2", 0x0123'4567'89ab'cdef);

  const assay::Register w1 = model.isa().find_register("w1");
  CHECK_THAT(model.step(), assay::Writes(w1, 0x0123'4567'89ab'cdef));
  CHECK(model.read_word(w1.address(3)) == 0x0123'4567);
  CHECK(model.pc() == 0x1234'0000'1004);
}
