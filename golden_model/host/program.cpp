#include "golden_model/host/program.hpp"

#include <elf.h>
#include <fmt/format.h>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/files.hpp"

namespace assay {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr const char* kLayout = R"(SECTIONS {{
  .text {:#x} : {{ *(.text .text.*) }}
  .rodata ALIGN(0x1000) : {{ *(.rodata .rodata.*) }}
  .data ALIGN(0x1000) : {{ *(.data .data.*) }}
}})";

std::string replace_all(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Program raw_image(const std::string& name, std::string_view content, const Isa& isa,
                  Address address) {
  if (content.size() % isa.word_bytes != 0) {
    throw InputError(fmt::format(
        "{}: this is not an ELF file or named *.s, and its {} bytes are not a raw image of whole "
        "{}-byte words",
        name, content.size(), isa.word_bytes));
  }
  if (address > isa.address_mask() || content.size() - 1 > isa.address_mask() - address) {
    throw InputError(fmt::format("{}: the image does not fit in memory at {:#x}", name, address));
  }
  return {.isa = &isa,
          .segments = {{address, Bytes(content.begin(), content.end())}},
          .entry = address,
          .code = {address, content.size()},
          .may_fall_off_end = true,
          .image = {address, content.size()}};
}

}  // namespace

Program assemble(const std::string& name, std::string_view source, const Isa& isa) {
  if (isa.assembler.empty()) {
    throw InputError(fmt::format("{}: {} has no assembler", name, isa.name));
  }
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
  const TemporaryFolder folder;
  const std::string copy = folder / "source.s";
  const std::string object = folder / "source.o";
  const std::string linked = folder / "source.elf";
  // GNU as takes no lone carriage return for the end of a line.
  write_file(copy, replace_all(replace_all(std::string(source), "\r\n", "\n"), "\r", "\n"));

  const auto run = [&](const std::vector<std::string>& command) {
    const ToolResult result = run_tool(command);
    std::string message = replace_all(replace_all(result.err, copy, name), object, name);
    message.erase(message.find_last_not_of('\n') + 1);
    if (result.status == 0) return message;
    throw InputError(fmt::format("{}: {} refused it:\n{}", name, command.front(), message));
  };
  const std::string binutils(isa.abi->binutils);
  std::vector<std::string> command{binutils + "-as"};
  if (binutils.empty()) command = {llvm_tool("llvm-mc"), "-filetype=obj"};
  command.insert(command.end(),
                 {"-o", object, copy, "-I", std::filesystem::absolute(name).parent_path()});
  command.insert(command.end(), isa.assembler.begin(), isa.assembler.end());
  const std::string remarks = run(command);
  // The address must not depend on the linker's release, or stored traces would go stale.
  write_file(folder / "layout.ld", fmt::format(kLayout, kDefaultCodeAddress));
  const std::string linker = binutils.empty() ? llvm_tool("ld.lld") : binutils + "-ld";
  run({linker, "-static", "-T", folder / "layout.ld", "-o", linked, object});
  Program program = parse_assembled_elf(name, read_file(linked), isa);
  // GNU as knows rules that the model does not check.
  if (!binutils.empty() && !remarks.empty()) program.warnings.push_back(remarks);
  return program;
}

Program load_program(const std::string& path, const Isa* isa, Address raw_address) {
  const std::string content = read_file(path);
  if (content.empty()) throw InputError(path + ": the file is empty");
  const std::string extension = lower_case(Path(path).extension().string());
  if (content.starts_with(ELFMAG) || extension == ".elf") return parse_elf(path, content, isa);
  if (extension == ".c" || extension == ".cpp") {
    throw InputError(path + ": this is source code; compile it to a static ELF file first");
  }
  if (extension == ".jsonl" || extension == ".gz") {
    throw InputError(path + ": this is not a program; `assay check` runs test vectors");
  }
  if (isa == nullptr) throw InputError(path + ": this is not an ELF file, so it needs --isa");
  if (extension == ".s" || extension == ".asm") return assemble(path, content, *isa);
  return raw_image(path, content, *isa, raw_address);
}

}  // namespace assay
