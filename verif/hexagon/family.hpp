// What the files of Hexagon's Family share.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "golden_model/isa/hexagon/packet.hpp"
#include "verif/stimulus/composer.hpp"
#include "verif/stimulus/family.hpp"

namespace assay::hexagon {

using Part = Packet::Part;

// Fields that are not named are 0.
using Fields = std::initializer_list<std::pair<std::string_view, std::uint64_t>>;
Part make_part(const Instruction& instruction, Fields fields = {});
// The part with an extender, for an immediate of this value.
Part extended(Part part, std::uint32_t value);
// These write a register with the value that it has.
Part copy_of_register(const Isa& isa, int number);
Part idle_half(const Isa& isa, int field);

// An instruction of a packet that is being put together. Its extender is not one.
struct Member {
  Part part;
  int id = 0;
  int producer = -1;  // The id of the member whose result is its new value.
};

std::vector<Member> members_of(const Packet& packet);
// The packet of these members in this order, unless it is illegal or forbidden.
std::optional<Word> lay_out(const Isa& isa, std::span<const Member> members);

std::unique_ptr<Composer> new_composer(const Catalog& catalog);
void add_loop(const Composer& composer, Script& script, Random& random);
void add_lock(Script& script, Random& random);

std::vector<std::string> shape_names();
void find_packet_shapes(const Step& step, const Observation& seen, std::vector<int>& found);

}  // namespace assay::hexagon
