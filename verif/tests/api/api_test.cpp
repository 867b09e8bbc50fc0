// libassay as its users see it: bad arguments, several instances, and the checker's verdicts.
#include <assay/matchers.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstring>
#include <functional>
#include <thread>

namespace assay {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string kPrograms = ASSAY_BINARY_DIR "/examples/";

void check_status(assay_status status, assay_status wanted, const std::string& cause) {
  CHECK(status == wanted);
  CHECK_THAT(assay_last_error(), ContainsSubstring(cause));
}

void refused(assay_status status, const std::string& cause) {
  check_status(status, ASSAY_BAD_INPUT, cause);
}

// A second model in place of a core, driven by the checker's requests. The hooks plant faults.
struct Bench {
  explicit Bench(const Isa& isa) : core(isa), checker(isa) {}

  void run(const Test& test) {
    checker.load(test);
    while (const std::optional<Request> request = checker.next_request()) serve(*request);
  }

  // The report, or nothing for a pass.
  std::string verdict(const Test& test) {
    try {
      run(test);
      return "";
    } catch (const CheckFailed& failed) {
      return failed.what();
    }
  }

  void serve(const Request& request) {
    const auto word = static_cast<std::uint32_t>(request.address);
    const std::uint32_t number = word % ASSAY_NEXT_WORD;
    switch (request.kind) {
      case Request::Kind::kWriteWord:
        if (number == ASSAY_WORD_RANGE_BASE || number == ASSAY_WORD_RANGE_SIZE) return;
        return core.write_word(word, request.value);
      case Request::Kind::kWriteMemory: return core.write_memory(request.address, request.bytes);
      case Request::Kind::kResume: return resume();
      case Request::Kind::kCheckWord: return checker.check_word(word, core.read_word(word));
      case Request::Kind::kCheckMemory:
        return checker.check_memory(request.address,
                                    core.read_memory(request.address, request.bytes.size()));
    }
  }

  void resume() {
    while (!checker.model().has_ended() && checker.model().commits() != halts_after) {
      Commit commit = core.step();
      if (tamper) tamper(commit);
      checker.check(commit);
      if (commit.trap != Trap::kNone) break;
    }
    if (at_end && checker.model().has_ended()) at_end();
  }

  Model core;
  Checker checker;
  std::function<void(Commit&)> tamper;
  std::function<void()> at_end;
  std::uint64_t halts_after = UINT64_MAX;
};

std::vector<std::uint64_t> history(const Test& test) {
  std::vector<std::uint64_t> values;
  for (Model model(test); !model.has_ended();) {
    const Commit commit = model.step();
    values.push_back(commit.code_word());
    for (const Write& write : commit.writes) values.push_back(write.value);
  }
  return values;
}

TEST_CASE("a null argument is named, and a null handle may be freed") {
  assay_model* model = nullptr;
  std::uint32_t value = 0;
  assay_commit commit{.size = sizeof commit};
  refused(assay_model_new(nullptr, &model), "`isa` is null");
  refused(assay_model_new(assay_isa_name(0), nullptr), "is null");
  refused(assay_model_read_word(nullptr, 0, &value), "`model` is null");
  refused(assay_checker_commit(nullptr, &commit), "`checker` is null");
  refused(assay_test_save(nullptr, "x"), "`test` is null");

  Checker checker(assay_isa_name(0));
  model = checker.model().handle();
  refused(assay_model_load(model, nullptr), "`test` is null");
  refused(assay_model_write_memory(model, 0, nullptr, 4), "`bytes` is null");
  commit.write_count = 1;
  refused(assay_checker_commit(checker.handle(), &commit), "`writes` is null");

  assay_test_free(nullptr);
  assay_generator_free(nullptr);
  assay_model_free(nullptr);
  assay_checker_free(nullptr);
  assay_model_free(model);  // It is the checker's, so it stays.
  CHECK(checker.model().commits() == 0);
}

TEST_CASE("bad names, files and numbers are refused with their cause") {
  for (const Isa& isa : Isa::all()) {
    Checker checker(isa);
    Generator generator(isa, 1);
    assay_model* model = checker.model().handle();
    assay_generator* no_generator = generator.handle();
    assay_test* test = nullptr;
    assay_register_info info{.size = sizeof info};
    assay_request request{.size = sizeof request};
    const std::uint8_t bytes[2] = {};
    const char* text = nullptr;

    refused(assay_generator_new("z80", 1, "", &no_generator), "z80");
    CHECK(no_generator == nullptr);
    refused(assay_generator_new(isa.name(), 1, "*, frob", &no_generator), "frob");
    refused(assay_generator_program(generator.handle(), 0, &test), "not 0");
    refused(assay_test_from_file("no-such.elf", nullptr, &test), "no-such.elf");
    refused(assay_test_save(generator.single().handle(), "no-such/test.jsonl"), "no-such/");
    refused(assay_isa_find_register(isa.name(), "nowhere", &info), "nowhere");
    refused(assay_isa_register(isa.name(), isa.registers().size(), &info), "past the last");
    refused(assay_disassemble(isa.name(), bytes, 1, &text, nullptr), "bytes, not 1");
    refused(assay_model_write_word(model, 0x3ef, 0), "no register word at 0x03ef");
    refused(assay_model_write_memory(model, UINT64_MAX, bytes, 2), "do not fit");
    refused(assay_model_run(model, 10), "no test");
    refused(assay_checker_next_request(checker.handle(), &request), "no test");
    refused(assay_checker_add_write(checker.handle(), 0x10000, 0), "more than 16 bits");
    refused(assay_checker_add_store(checker.handle(), 0, 0, 9), "1 to 8 bytes");
  }
}

TEST_CASE("a struct must give its size, and a newer caller's larger one is left alone") {
  struct {
    assay_isa_info known;
    std::uint64_t newer = 7;
  } info{};
  refused(assay_isa_describe(assay_isa_name(0), &info.known), "`size` of 0");
  info.known.size = sizeof info;
  REQUIRE(assay_isa_describe(assay_isa_name(0), &info.known) == ASSAY_OK);
  CHECK(std::strcmp(info.known.name, assay_isa_name(0)) == 0);
  CHECK(info.known.size == sizeof info);
  CHECK(info.newer == 7);
}

TEST_CASE("instances on several threads share neither state nor errors") {
  for (const Isa& isa : Isa::all()) {
    refused(assay_checker_finish(nullptr), "is null");
    std::vector<std::uint64_t> histories[4];
    std::string errors[4];
    {
      std::vector<std::jthread> threads;
      threads.reserve(4);
      for (int i = 0; i < 4; ++i) {
        threads.emplace_back([&, i] {
          assay_model* none = nullptr;
          assay_model_new(("isa" + std::to_string(i)).c_str(), &none);
          histories[i] = history(Generator(isa, i).program(2000));
          errors[i] = assay_last_error();
        });
      }
    }
    CHECK_THAT(assay_last_error(), ContainsSubstring("is null"));
    for (int i = 0; i < 4; ++i) {
      CHECK(histories[i] == history(Generator(isa, i).program(2000)));
      CHECK_THAT(errors[i], ContainsSubstring("isa" + std::to_string(i)));
    }
    CHECK(histories[0] != histories[1]);
  }
}

TEST_CASE("a peek changes nothing, and tells what the step does") {
  for (const Isa& isa : Isa::all()) {
    const Test test = Generator(isa, 5).program(300);
    Checker checker(test);
    for (Model model(test); !model.has_ended(); model.step()) {
      REQUIRE_THAT(model.peek(), AgreesWith(checker));
    }
    checker.finish();
    refused(assay_model_step(checker.model().handle(), nullptr), "has ended");
  }
}

TEST_CASE("requests alone carry a right core through one test after another") {
  for (const Isa& isa : Isa::all()) {
    Bench bench(isa);
    Generator generator(isa, 2);
    for (std::size_t left = isa.instructions().size() + 1; left > 0; --left) {
      REQUIRE(bench.verdict(generator.single()).empty());
    }
    for (int i = 0; i < 10; ++i) {
      REQUIRE(bench.verdict(generator.program(1000)).empty());
      CHECK(bench.checker.model().commits() >= 1000);
    }
  }
}

TEST_CASE("each fault of a core fails the check, until the next test") {
  for (const Isa& isa : Isa::all()) {
    const Test test = Generator(isa, 3).program(200);
    const auto fails = [&](const std::string& report, const std::function<void(Bench&)>& plant) {
      Bench bench(isa);
      plant(bench);
      CHECK_THAT(bench.verdict(test), ContainsSubstring(report));
      check_status(assay_checker_finish(bench.checker.handle()), ASSAY_CHECK_FAILED, report);
      bench.tamper = {};
      bench.at_end = {};
      bench.halts_after = UINT64_MAX;
      CHECK(bench.verdict(test).empty());
    };
    const auto tampering = [](void (*change)(Commit&)) {
      return [=](Bench& bench) { bench.tamper = change; };
    };
    const std::string reg = isa.registers().at(5).name;

    fails("mismatch at instruction", tampering([](Commit& commit) { commit.writes.clear(); }));
    fails("mismatch at instruction 1", tampering([](Commit& commit) { commit.next_pc += 4; }));
    fails("mismatch at instruction 1",
          tampering([](Commit& commit) { commit.stores.push_back({0x40, 0x5aa5, 2}); }));
    fails("halts for no reason", [](Bench& bench) { bench.halts_after = 1; });
    fails(reg + (isa.registers().at(5).words() > 1 ? "[31:0]: rtl" : ": rtl"), [&](Bench& bench) {
      const std::uint32_t word = isa.registers().at(5).address(0);
      bench.at_end = [&bench, word] { bench.core.write_word(word, ~bench.core.read_word(word)); };
    });
    fails("memory is not what the retire port reported", [&](Bench& bench) {
      bench.at_end = [&] { bench.core.write_memory(Model(test).pc(), {1, 2, 3, 4}); };
    });
    fails("runs on after the end",
          [](Bench& bench) { bench.at_end = [&] { bench.checker.check({}); }; });
    fails("smoke", [](Bench& bench) { bench.at_end = [&] { bench.checker.fail("smoke"); }; });
  }
}

TEST_CASE("a check that is empty or cut short is no pass") {
  const Test test = Generator(assay_isa_name(0), 4).program(50);
  Checker checker(test);
  const auto unfinished = [&](const std::string& report) {
    check_status(assay_checker_finish(checker.handle()), ASSAY_CHECK_FAILED, report);
  };
  unfinished("committed nothing");
  checker.check(checker.model().peek());
  unfinished("stopped before the end");
  checker.add_write(1, 0);
  unfinished("have no commit");
}

TEST_CASE("the matchers refuse a wrong commit, and say why") {
  const Register reg{"wide", 3, 64};
  Commit commit;
  commit.write(reg, 1);
  commit.write(reg, 0x2'0000'0003);
  CHECK_THAT(commit, Writes(reg, 0x2'0000'0003) && !Writes(reg, 1) && !Writes(reg, 3));
  CHECK_THAT(commit, !Writes({"other", 4, 32}, 0));
  CHECK_THAT(commit, Traps(Trap::kNone) && !Traps(Trap::kIllegal));

  Checker checker(Generator(assay_isa_name(0), 1).single());
  const AgreesWith agrees(checker);
  CHECK_FALSE(agrees.match(commit));
  CHECK_THAT(agrees.describe(), ContainsSubstring("mismatch at instruction 1"));
}

#ifdef ASSAY_HAS_MIPS32
TEST_CASE("the host serves a program's system calls through requests") {
  Test test = Test::from_file(kPrograms + "mips32/word_count-O2.elf");
  test.set_input("one two\nthree\n");
  Bench bench("mips32");
  bench.run(test);
  CHECK(bench.checker.model().take_output() == "2 3 14\n");
  CHECK(bench.checker.model().take_output().empty());
  CHECK(bench.checker.model().exit_status() == 0);
  refused(assay_test_save(test.handle(), "never.jsonl"), "only a generated test");
}

TEST_CASE("a glibc program runs through requests") {
  Test test = Test::from_file(kPrograms + "mips32/statistics.elf");
  test.set_input("1 2 6");
  Bench bench("mips32");
  bench.run(test);
  CHECK_THAT(bench.checker.model().take_output(), ContainsSubstring("mean           3\n"));
}

TEST_CASE("a load that faults at the top of memory asks for nothing beyond it") {
  Bench bench("mips32-small");
  Generator loads("mips32-small", 1, "lw");
  for (int i = 0; i < 1000; ++i) REQUIRE(bench.verdict(loads.single()).empty());
}

TEST_CASE("a subset has its own registers and tests") {
  const Isa small("mips32-small");
  CHECK(small.registers().back().name == "llbit");
  CHECK_THROWS_WITH(Generator(small, 1, "addv.*"), ContainsSubstring("of mips32-small matches"));

  Bench bench(small);
  bench.at_end = [&] { bench.core.write("fcsr", 1); };  // Nothing may ask for it.
  Generator generator(small, 1);
  CHECK(bench.verdict(generator.program(2000)).empty());
  Generator branches(small, 1, "beq");
  for (int i = 0; i < 50; ++i) REQUIRE(bench.verdict(branches.single()).empty());
  CHECK_THROWS_WITH(bench.run(Test::from_file(kPrograms + "mips32/msa_image.elf")),
                    ContainsSubstring("outside the subset of mips32-small"));
  for (const Isa& isa : Isa::all()) CHECK_THAT(isa.name(), !ContainsSubstring("small"));
}

TEST_CASE("a program that fails is told apart from a core that does") {
  const Test test = Test::from_file(kPrograms + "mips32/hello.elf");
  Model model(test);
  check_status(assay_model_run(model.handle(), 3), ASSAY_PROGRAM_FAILED, "limit of 3");
  model.write_memory(model.pc(), {0xff, 0xff, 0xff, 0xff});
  check_status(assay_model_run(model.handle(), 9), ASSAY_PROGRAM_FAILED, "trapped with `illegal`");
  for (const Isa& other : Isa::all()) {
    if (other.name() == std::string("mips32")) continue;
    refused(assay_model_load(Model(other).handle(), test.handle()), "is for mips32");
  }
}
#endif

}  // namespace
}  // namespace assay
