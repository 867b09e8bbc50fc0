// The meaning of one instruction as expressions: what the symbolic build of its body yields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "golden_model/model/effects.hpp"
#include "golden_model/model/isa.hpp"
#include "golden_model/semantics/graph.hpp"

namespace assay {

// Each effect happens if its `when` is not zero, in the order listed. A fault cancels the writes,
// stores and jumps. Writes may name bits that do not exist; reads never set them.
struct Spec {
  struct Read {
    NodeId when, slot, mask;
  };
  struct Write {
    NodeId when, slot, mask, value, unspecified;
  };
  struct Store {
    NodeId when, address, value;
    int bytes;
  };
  struct Rename {  // These come before the writes, and may add writes, loads and stores.
    NodeId when;
    Renaming::Kind kind;
    NodeId count, slot, by;
  };
  struct Jump {
    NodeId when, target;
    Flow flow;
  };
  struct Raise {  // The first one wins.
    NodeId when;
    Trap trap;
    NodeId slot = -1, mask = -1, value = -1;  // The status field that it writes, if any.
  };
  struct Bin {
    NodeId when;
    std::string_view kind;   // Such as "saturation".
    std::string_view label;  // The condition or operand, if the kind has one.
    std::string_view outcome;
    int lane;  // -1 outside a loop over lanes.
    std::string_view file;
    int line;

    [[nodiscard]] std::string name() const;
    // The other bins are about the operands, and every instruction gets them.
    [[nodiscard]] bool is_in_body() const {
      return kind != "instruction" && kind != "aliasing" && !kind.starts_with("operand");
    }
  };

  Graph graph;
  NodeId legal = -1;  // The word is this instruction.
  NodeId forbidden = -1;
  std::vector<Read> reads;
  std::vector<Write> writes;
  std::vector<Store> stores;
  std::vector<Rename> renamings;
  std::vector<Jump> jumps;
  std::vector<Raise> traps;
  std::vector<Bin> bins;
};

// Throws InputError, with the definition's file and line, if the body misuses the library.
Spec specify(const Isa& isa, const Instruction& instruction);

}  // namespace assay
