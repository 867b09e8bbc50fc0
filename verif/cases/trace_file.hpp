// Retirement traces, format 1, as docs/formats.md describes it.
#pragma once

#include <fstream>
#include <memory>
#include <string>

#include "golden_model/model/isa.hpp"
#include "golden_model/model/retirement.hpp"

namespace assay {

class JsonLines;

// Both classes throw InputError.
class TraceWriter {
 public:
  TraceWriter(std::string path, const Isa& isa);

  void write(const Retirement& retirement);
  void finish();

 private:
  void require_good() const;

  std::string path_;
  const Isa& isa_;
  std::ofstream file_;
};

// A line may leave out what its simulator does not know.
struct TracedCommit {
  Retirement retirement;
  bool has_bits = false;
  bool has_next_pc = false;
};

class TraceReader {
 public:
  TraceReader(const std::string& path, const Isa& isa);
  ~TraceReader();

  // False at the end.
  bool next(TracedCommit& commit);
  [[nodiscard]] std::string place() const;

 private:
  const Isa& isa_;
  std::unique_ptr<JsonLines> lines_;
};

}  // namespace assay
