#include "sim/waves.hpp"

#include <Vlockstep.h>
#include <fmt/format.h>
#include <verilated_fst_c.h>

namespace assay {
namespace {

constexpr std::uint64_t kPeriod = 10;  // In ns.
// A window opens this many commits early, to show its first instruction entering the pipeline.
constexpr std::uint64_t kLeadIn = 4;

bool has_extension(const Path& path, std::string_view extension) {
  return equal_ignoring_case(path.extension().string(), extension);
}

// A viewer shows the most significant byte first, and spaces where a NUL would be a dot.
void set_text(Bus signal, std::string_view text) {
  const auto bytes = signal.bytes();
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[bytes.size() - 1 - i] = i < text.size() ? text[i] : ' ';
  }
}

}  // namespace

void check_wave_path(const Path& path) {
  if (!has_extension(path, ".fst") && !has_extension(path, ".vcd")) {
    throw InputError(path.string() + ": the name of a wave file must end in .fst or .vcd");
  }
}

Path save_file_for(const Path& wave_path) { return Path(wave_path).replace_extension(".gtkw"); }

std::string viewer_command(const Path& wave_path) {
  return fmt::format("gtkwave {} {}", shell_word(wave_path.string()),
                     shell_word(save_file_for(wave_path).string()));
}

Waves::Waves(WaveOptions options, VerilatedContext& context, CoreInstance& core,
             const CoreType& type)
    : options_(std::move(options)),
      isa_(type.isa()),
      top_(type.top),
      pins_(core.pins()),
      notes_(std::make_unique<Vlockstep>(&context, "assay")),
      file_(std::make_unique<VerilatedFstC>()) {
  check_wave_path(options_.path);
  write_file(options_.path, "");
  if (has_extension(options_.path, ".vcd")) before_conversion_.emplace();
  notes_->count = notes_->pc = 0;
  set_text(notes_->instruction, "");
  note({});
  core.trace(*file_);
  notes_->trace(file_.get(), 1);
  file_->open((before_conversion_ ? *before_conversion_ / "waves.fst" : options_.path).c_str());
}

Waves::~Waves() = default;

void Waves::mark_started() { started_ = true; }

bool Waves::in_window() const {
  if (options_.first != 0 && (!started_ || notes_->count + kLeadIn + 1 < options_.first))
    return false;
  return notes_->count < options_.last;
}

void Waves::commit(const Retirement& retirement) {
  ++notes_->count;
  if (notes_->count + kLeadIn + 1 < options_.first || notes_->count > options_.last) return;
  notes_->pc = retirement.pc;
  set_text(notes_->instruction, isa_.disassemble(isa_.decode_at(retirement.pc, retirement.bits)));
}

void Waves::note(const WaveNote& note) {
  set_text(notes_->subject, note.subject);
  notes_->model_value = note.model;
  notes_->rtl_value = note.rtl;
  notes_->mismatch = note.mismatch ? 1 : 0;
}

void Waves::dump(std::uint64_t cycle, bool clock_high) {
  const std::uint64_t time = (cycle * kPeriod) + (clock_high ? 0 : kPeriod / 2);
  if (started_ && !first_run_time_) first_run_time_ = time;
  if (notes_->mismatch != 0 && !mismatch_time_) mismatch_time_ = time;
  notes_->eval();
  file_->dump(time);
}

void Waves::finish() {
  file_->close();
  if (before_conversion_) {
    const ToolResult result = run_tool({"fst2vcd", "-f", *before_conversion_ / "waves.fst", "-o",
                                        std::filesystem::absolute(options_.path)});
    if (result.status != 0) {
      throw InputError(fmt::format("{}: fst2vcd failed: {}", options_.path.string(), result.err));
    }
  }
  // One that is there already may hold the user's own layout.
  const Path save_path = save_file_for(options_.path);
  if (!std::filesystem::exists(save_path)) write_file(save_path, save_file());
}

std::string Waves::save_file() const {
  // GTKWave's flags for the traces that follow.
  constexpr std::string_view kBit = "@28", kHex = "@22", kDecimal = "@24", kText = "@820";
  const Path wave = std::filesystem::absolute(options_.path);
  const std::uint64_t marker = mismatch_time_.value_or(first_run_time_.value_or(0));
  const std::uint64_t left_edge =
      std::max(first_run_time_.value_or(0), marker - std::min(marker, 5 * kPeriod));
  std::string text = fmt::format(
      "[dumpfile] \"{}\"\n[savefile] \"{}\"\n[timestart] {}\n[size] 1600 800\n[signals_width] 380\n"
      "*-4.0 {}\n",
      wave.string(), save_file_for(wave).string(), left_edge, marker);

  const auto heading = [&](std::string_view title) { text += fmt::format("@200\n-{}\n", title); };
  const auto add = [&](std::string_view flags, std::string_view scope, std::string_view name,
                       std::size_t bits = 1) {
    text += fmt::format("{}\n{}.{}{}\n", flags, scope, name,
                        bits > 1 ? fmt::format("[{}:0]", bits - 1) : "");
  };
  add(kBit, top_, "clk_i");
  heading("lockstep");
  add(kDecimal, "assay", "count", 64);
  add(kHex, "assay", "pc", 64);
  add(kText, "assay", "instruction", 8 * sizeof notes_->instruction);
  add(kText, "assay", "subject", 8 * sizeof notes_->subject);
  add(kHex, "assay", "model_value", 64);
  add(kHex, "assay", "rtl_value", 64);
  add(kBit, "assay", "mismatch");
  heading("retire");
  for (const auto* name : {"retire_valid_o", "retire_ready_i"}) add(kBit, top_, name);
  add(kHex, top_, "retire_trap_o", 4);
  for (const auto& [port, pins] :
       {std::pair{"imem", &pins_.imem}, std::pair{"dmem", &pins_.dmem}}) {
    heading(port);
    add(kBit, top_, fmt::format("{}_valid_o", port));
    add(kBit, top_, fmt::format("{}_ready_i", port));
    add(kHex, top_, fmt::format("{}_addr_o", port), isa_.address_bits);
    add(kBit, top_, fmt::format("{}_rvalid_i", port));
    add(kHex, top_, fmt::format("{}_rdata_i", port), 8 * pins->rdata.bytes().size());
  }
  return text;
}

}  // namespace assay
