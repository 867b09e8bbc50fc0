#include "verif/regress/journal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <cstring>
#include <map>

#include "golden_model/model/text.hpp"
#include "verif/cases/json_lines.hpp"

namespace assay {
namespace {

constexpr std::size_t kMostShardsNamed = 10;

Path journal_in(const Path& folder) { return folder / "journal.jsonl"; }

// The cores are linked in, so this changes with any edit of the RTL or the definitions.
std::uint64_t build_checksum() {
  static const std::uint64_t checksum = [] {
    const std::string program = read_file("/proc/self/exe");
    return crc32_z(0, reinterpret_cast<const Bytef*>(program.data()), program.size());
  }();
  return checksum;
}

// By the names of the command's options.
Json options_json(const RegressOptions& options) {
  Json cores = Json::array();
  for (const CoreType* core : options.cores) cores.push_back(core->name);
  return {{"core", std::move(cores)},
          {"seed", options.seed},
          {"instructions", options.instructions},
          {"test", options.test_patterns},
          {"max-stall", options.hang_limit},
          {"shards", options.shards}};
}

RegressOptions parse_options(std::string_view line) {
  try {
    const Json header = Json::parse(line);
    if (header.at("build") != build_checksum()) throw InputError("another build of assay wrote it");
    RegressOptions options{.seed = header.at("seed"),
                           .instructions = header.at("instructions"),
                           .shard = header.at("shard"),
                           .shards = header.at("shards"),
                           .test_patterns = header.at("test"),
                           .hang_limit = header.at("max-stall")};
    if (options.shard < 1 || options.shard > options.shards) throw InputError("no such shard");
    for (const Json& core : header.at("core")) {
      options.cores.push_back(&find_core(nullptr, core.get<std::string>()));
    }
    return options;
  } catch (const Json::exception& error) {
    throw InputError(fmt::format("this is not the start of a journal: {:.200}", error.what()));
  }
}

// Passes on each whole line, until `visit` returns false. Returns the bytes of those lines.
std::uintmax_t read_whole_lines(const Path& path,
                                const std::function<bool(int, const std::string&)>& visit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw InputError(fmt::format("{}: cannot read it: {}", path.string(), std::strerror(errno)));
  }
  std::uintmax_t bytes = 0;
  std::string line;
  for (int number = 1; std::getline(file, line) && !file.eof(); ++number) {
    bytes += line.size() + 1;
    const auto place = fmt::format("{}:{}", path.string(), number);
    if (!within(place, [&] { return visit(number, line); })) break;
  }
  return bytes;
}

}  // namespace

Journal::Journal(const RegressOptions& options) : path_(journal_in(options.out)) {
  if (options.resume && is_in(options.out)) {
    std::filesystem::resize_file(path_,
                                 read_whole_lines(path_, [](const auto&...) { return true; }));
    file_.open(path_, std::ios::binary | std::ios::app);
    return;
  }
  file_.open(path_, std::ios::binary);
  Json header = options_json(options);
  header["shard"] = options.shard;
  header["build"] = build_checksum();
  write_line(to_line(header));
}

void Journal::add(const TestRecord& record) { write_line(record_line(record)); }

void Journal::write_line(const std::string& line) {
  if (!(file_ << line << '\n' << std::flush)) {
    throw InputError(fmt::format("{}: cannot write it: {}", path_.string(), std::strerror(errno)));
  }
}

bool Journal::is_in(const Path& folder) {
  const Path path = journal_in(folder);
  return std::filesystem::exists(path) &&
         read_whole_lines(path, [](const auto&...) { return false; }) != 0;
}

RegressOptions Journal::read_options(const Path& folder) {
  if (!is_in(folder)) {
    throw InputError(fmt::format("{}: assay regress has left no journal there", folder.string()));
  }
  RegressOptions options;
  read_whole_lines(journal_in(folder), [&](int /*number*/, const std::string& line) {
    options = parse_options(line);
    return false;
  });
  return options;
}

void Journal::read_records(const Path& folder, const std::function<void(TestRecord)>& visit) {
  read_whole_lines(journal_in(folder), [&](int number, const std::string& line) {
    if (number > 1) visit(parse_record(line));
    return true;
  });
}

std::string first_difference(const RegressOptions& a, const RegressOptions& b) {
  const Json ours = options_json(a);
  const Json theirs = options_json(b);
  for (const auto& [key, value] : ours.items()) {
    if (value != theirs.at(key)) {
      return fmt::format("{} {} against {}", key, to_line(value), to_line(theirs.at(key)));
    }
  }
  return "";
}

RegressOptions joined_options(std::span<const Path> shards) {
  RegressOptions whole = Journal::read_options(shards.front());
  std::map<int, Path> folders;
  for (const Path& folder : shards) {
    const RegressOptions options = Journal::read_options(folder);
    if (const std::string difference = first_difference(options, whole); !difference.empty()) {
      throw InputError(fmt::format("{} and {} are of different runs: {}", folder.string(),
                                   shards.front().string(), difference));
    }
    if (const auto [other, is_new] = folders.emplace(options.shard, folder); !is_new) {
      throw InputError(fmt::format("shard {}/{} is given twice: {} and {}", options.shard,
                                   whole.shards, other->second.string(), folder.string()));
    }
  }
  std::vector<int> missing;
  for (int shard = 1; shard <= whole.shards && missing.size() < kMostShardsNamed; ++shard) {
    if (!folders.contains(shard)) missing.push_back(shard);
  }
  if (!missing.empty()) {
    throw InputError(fmt::format("only {} of {} shards are given; missing: {}{}", folders.size(),
                                 whole.shards, fmt::join(missing, ", "),
                                 whole.shards - folders.size() > missing.size() ? ", ..." : ""));
  }
  whole.shard = whole.shards = 1;
  return whole;
}

}  // namespace assay
