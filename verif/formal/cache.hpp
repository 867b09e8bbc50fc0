// Answers of outside tools, kept on disk beside the whole text of their questions.
#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <string>
#include <utility>

#include "golden_model/host/files.hpp"
#include "golden_model/model/random.hpp"

namespace assay::formal {

class Cache {
 public:
  struct Answer {
    std::string text;
    bool cached;
  };

  explicit Cache(Path folder) : folder_(std::move(folder)) { make_folder(folder_); }

  // `work` gives the answer. An empty one is not kept.
  template <class Work>
  [[nodiscard]] Answer ask(const std::string& question, Work work) const {
    const std::string heading = fmt::format("{}\n{}", question.size(), question);
    const Path file = folder_ / fmt::format("{:016x}", derive_seed(0, question));
    if (exists(file)) {
      const std::string entry = read_file(file);
      if (entry.starts_with(heading)) return {entry.substr(heading.size()), true};
    }
    std::string text = work();
    if (!text.empty()) {
      const Path draft = fmt::format("{}.{}", file.string(), gettid());
      write_file(draft, heading + text);
      std::filesystem::rename(draft, file);
    }
    return {std::move(text), false};
  }

 private:
  Path folder_;
};

}  // namespace assay::formal
