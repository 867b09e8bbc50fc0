// What stimulus and coverage know about the vector instructions of a packet.
#pragma once

#include <string>
#include <vector>

#include "verif/hexagon/family.hpp"

namespace assay::hexagon {

class VectorPackets {
 public:
  explicit VectorPackets(const Catalog& catalog);

  [[nodiscard]] bool are_in_scope() const { return are_in_scope_; }

  // Gives a gather its store, a .new store its producer, and a .cur or .tmp load a reader.
  void complete(std::vector<Member>& members, Composer::Company company, Random& random) const;

  // Parts that lean on each other as those of a compiler's vector loop do. They may not fit.
  [[nodiscard]] std::vector<Part> draw_crowd(Random& random) const;

 private:
  using Pool = std::vector<const Instruction*>;

  [[nodiscard]] Part draw(const Pool& pool, Random& random) const;
  [[nodiscard]] Part copy(int to, int from) const;
  [[nodiscard]] int find_producer(std::vector<Member>& members, Part store, bool is_inert,
                                  Random& random) const;
  void find_reader(std::vector<Member>& members, int vector, Random& random) const;

  const Catalog& catalog_;
  bool are_in_scope_ = false;
  const Instruction* copy_ = nullptr;
  Pool computes_, moves_, loads_, stores_, new_stores_, scalar_accesses_;
};

std::vector<std::string> vector_shape_names();
// Those names have the numbers from `first`.
void find_vector_shapes(const Step& step, const Observation& seen, int first,
                        std::vector<int>& found);

}  // namespace assay::hexagon
