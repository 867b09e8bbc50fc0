// A regression's options, and then a line for each test as it ends. A run that was killed goes on
// from it, and shards are merged from theirs. Only the build that wrote it can read it.
#pragma once

#include <fstream>
#include <functional>
#include <span>

#include "verif/regress/regression.hpp"
#include "verif/regress/test_record.hpp"

namespace assay {

class Journal {
 public:
  // Starts the one in options.out afresh or, with options.resume, adds to it.
  explicit Journal(const RegressOptions& options);
  void add(const TestRecord& record);

  static bool is_in(const Path& folder);
  // These throw InputError, with the file and line. A last line that was cut short does not count.
  static RegressOptions read_options(const Path& folder);
  static void read_records(const Path& folder, const std::function<void(TestRecord)>& visit);

 private:
  void write_line(const std::string& line);

  Path path_;
  std::ofstream file_;
};

// The first option other than the shard's number that tells two runs apart, or nothing.
std::string first_difference(const RegressOptions& a, const RegressOptions& b);

// The options of the single run that these are the shards of. Throws InputError if one is missing,
// doubled, or of another run.
RegressOptions joined_options(std::span<const Path> shards);

}  // namespace assay
