#include <fmt/format.h>
#include <gelf.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "golden_model/host/abi.hpp"
#include "golden_model/host/program.hpp"

namespace assay {
namespace {

class ElfFile {
 public:
  ElfFile(const std::string& name, std::string_view content) : name_(name), image_(content) {
    static const unsigned int version = elf_version(EV_CURRENT);
    static_cast<void>(version);
    if (!content.starts_with(ELFMAG)) refuse("this is not an ELF file");
    elf_.reset(elf_memory(image_.data(), image_.size()));
    if (!elf_ || gelf_getehdr(elf_.get(), &header_) == nullptr) {
      refuse("the ELF header is cut short or damaged");
    }
  }

  [[nodiscard]] Program program(const Isa* wanted) const {
    Program program{.isa = &choose_isa(wanted), .entry = header_.e_entry};
    check_is_runnable(*program.isa);
    for (int index = 0; index < header_.e_phnum; ++index) add_segment(index, program);
    for (const ElfRule& rule : program.isa->abi->elf_rules) apply(rule, program);
    return program;
  }

  // Segments are padded, but sections end with their last instruction.
  [[nodiscard]] CodeRange code_sections() const {
    CodeRange code;
    for_each_section([&](Elf_Scn* /*section*/, const GElf_Shdr& header) {
      if ((header.sh_flags & SHF_EXECINSTR) != 0) widen(code, header.sh_addr, header.sh_size);
    });
    return code;
  }

  [[nodiscard]] std::optional<Address> start_symbol() const {
    std::optional<Address> start;
    for_each_section([&](Elf_Scn* section, const GElf_Shdr& header) {
      if (header.sh_type != SHT_SYMTAB) return;
      GElf_Sym symbol;
      for (int i = 0; gelf_getsym(elf_getdata(section, nullptr), i, &symbol) != nullptr; ++i) {
        const char* const text = elf_strptr(elf_.get(), header.sh_link, symbol.st_name);
        if (text == nullptr) refuse(fmt::format("the name of symbol {} is damaged", i));
        const std::string_view name = text;
        if (name == "_start" || name == "__start") start = symbol.st_value;
      }
    });
    return start;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", name_, cause));
  }

 private:
  template <class Range>
  static void widen(Range& range, Address base, Address size) {
    if (size == 0) return;
    if (range.size == 0) range.base = base;
    const Address end = std::max(range.base + range.size, base + size);
    range.base = std::min(range.base, base);
    range.size = end - range.base;
  }

  template <class Visit>
  void for_each_section(Visit visit) const {
    GElf_Shdr header;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf_.get(), section)) != nullptr;) {
      if (gelf_getshdr(section, &header) != nullptr) visit(section, header);
    }
  }

  [[nodiscard]] bool holds(std::uint64_t offset, std::uint64_t size) const {
    return offset <= image_.size() && size <= image_.size() - offset;
  }

  [[nodiscard]] const Isa& choose_isa(const Isa* wanted) const {
    const int bits = header_.e_ident[EI_CLASS] == ELFCLASS64 ? 64 : 32;
    const auto fits = [&](const Isa* isa) {
      return isa->elf_machine == header_.e_machine && isa->elf_bits == bits;
    };
    if (wanted != nullptr && fits(wanted)) return *wanted;
    const auto found = std::ranges::find_if(all_isas(), fits);
    if (found == all_isas().end()) {
      refuse(fmt::format("this is a {}-bit ELF file for machine {}, which is no ISA of this build",
                         bits, header_.e_machine));
    }
    if (wanted != nullptr) {
      refuse(fmt::format("this ELF file is for {}, not {}", (*found)->name, wanted->name));
    }
    return **found;
  }

  void check_is_runnable(const Isa& isa) const {
    if (header_.e_ident[EI_DATA] != ELFDATA2LSB) refuse("this ELF file is big-endian");
    for (const ForeignElf& foreign : isa.abi->foreign_elf) {
      if ((header_.e_flags & foreign.mask) == foreign.value) {
        refuse(fmt::format("this ELF file is for {}, not {}", foreign.reason, isa.name));
      }
    }
    if (header_.e_type == ET_REL) refuse("this is an object file; link it first");
    if (header_.e_type != ET_EXEC) refuse("this is not a static executable; link with -static");
    if (!holds(header_.e_phoff, std::uint64_t{header_.e_phnum} * header_.e_phentsize) ||
        !holds(header_.e_shoff, std::uint64_t{header_.e_shnum} * header_.e_shentsize)) {
      refuse("the ELF file is cut short: a table of headers runs past its end");
    }
  }

  void add_segment(int index, Program& program) const {
    GElf_Phdr segment;
    if (gelf_getphdr(elf_.get(), index, &segment) == nullptr) {
      refuse(fmt::format("program header {} is damaged: {}", index, elf_errmsg(-1)));
    }
    if (segment.p_type == PT_INTERP) refuse("this program is linked dynamically; use -static");
    if (segment.p_type != PT_LOAD || segment.p_memsz == 0) return;
    if (segment.p_filesz != 0 && !holds(segment.p_offset, segment.p_filesz)) {
      refuse(fmt::format("the ELF file is cut short: segment {} runs past its end", index));
    }
    const Address top = program.isa->address_mask();
    if (segment.p_filesz > segment.p_memsz || segment.p_vaddr > top ||
        segment.p_memsz - 1 > top - segment.p_vaddr) {
      refuse(fmt::format("segment {} does not fit in memory", index));
    }
    if (segment.p_filesz != 0) {
      const char* const first = image_.data() + segment.p_offset;
      program.segments.push_back({segment.p_vaddr, Bytes(first, first + segment.p_filesz)});
    }
    if ((segment.p_flags & PF_X) != 0) widen(program.code, segment.p_vaddr, segment.p_memsz);
    widen(program.image, segment.p_vaddr, segment.p_memsz);
    if (const Address offset = header_.e_phoff - segment.p_offset; offset < segment.p_filesz) {
      program.headers = {segment.p_vaddr + offset, header_.e_phentsize, header_.e_phnum};
    }
  }

  [[nodiscard]] std::uint32_t word_for(const ElfTest& test) const {
    if (test.segment_type == PT_NULL) return header_.e_flags;
    std::uint32_t word = 0;
    GElf_Phdr segment;
    for (int index = 0; gelf_getphdr(elf_.get(), index, &segment) != nullptr; ++index) {
      if (segment.p_type != test.segment_type || test.offset + sizeof word > segment.p_filesz) {
        continue;
      }
      if (!holds(segment.p_offset, segment.p_filesz)) {
        refuse(fmt::format("the ELF file is cut short: segment {} runs past its end", index));
      }
      std::memcpy(&word, image_.data() + segment.p_offset + test.offset, sizeof word);
    }
    return word;
  }

  void apply(const ElfRule& rule, Program& program) const {
    const auto passes = [&](const ElfTest& test) {
      return std::ranges::count(test.values, word_for(test) & test.mask) != 0;
    };
    if (!std::ranges::all_of(rule.when, passes)) return;
    if (!rule.warning.empty()) program.warnings.push_back(name_ + ": " + std::string(rule.warning));
    if (rule.set_register < 0) return;
    program.settings.push_back(
        {program.isa->register_numbered(rule.set_register).slot, rule.value});
  }

  const std::string& name_;
  std::string image_;
  std::unique_ptr<Elf, decltype(&elf_end)> elf_{nullptr, elf_end};
  GElf_Ehdr header_{};
};

}  // namespace

Program parse_elf(const std::string& name, std::string_view content, const Isa* isa) {
  const ElfFile file(name, content);
  Program program = file.program(isa);
  if (program.code.size == 0) file.refuse("the ELF file holds no code");
  if (!program.code.contains(*program.isa, program.entry)) {
    file.refuse(fmt::format("the entry point {:#x} is outside the code", program.entry));
  }
  return program;
}

Program parse_assembled_elf(const std::string& name, std::string_view content, const Isa& isa) {
  const ElfFile file(name, content);
  Program program = file.program(&isa);
  program.code = file.code_sections();
  if (program.code.size == 0) file.refuse("the file holds no instructions");
  program.entry = file.start_symbol().value_or(program.code.base);
  if (!program.code.contains(isa, program.entry)) file.refuse("no instruction follows its start");
  program.may_fall_off_end = true;
  return program;
}

}  // namespace assay
