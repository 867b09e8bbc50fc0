// Builds the gates of Yosys's commonest word-level cells, far sooner than its techmap would.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verif/formal/netlist.hpp"

namespace assay::formal {

struct WordCell {
  std::string type;
  Nets a, b, select;
  bool is_signed;
  std::size_t width;  // Of the result.
};

// The types that build_gates takes, as a Yosys selection.
std::string word_cell_selection();

// Appends gates, and returns the nets of the result. Nothing for a cell of another type.
std::optional<Nets> build_gates(const WordCell& cell, std::vector<Netlist::Driver>& drivers);

}  // namespace assay::formal
