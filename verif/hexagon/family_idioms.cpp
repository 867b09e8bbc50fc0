// Sequences of packets that chance would not find.
#include <array>

#include "verif/hexagon/family.hpp"

namespace assay::hexagon {
namespace {

class Loops {
 public:
  Loops(const Composer& composer, Script& script, Random& random)
      : composer_(composer), script_(script), isa_(script.machine().isa()), random_(random) {}

  // The body starts at the next packet.
  bool open(int loop) {
    constexpr std::array kInner{"J2_loop0", "J2_loop0", "J2_ploop1s", "J2_ploop2s", "J2_ploop3s"};
    const std::string stem = loop == 0 ? random_.one_of(kInner) : "J2_loop1";
    const int count = random_.below(6);
    const int gpr = random_.below(kC0);
    if (random_.percent(50))
      return script_.add(
          make_part(isa_.instruction(stem + "i"), {{"target", 1}, {"imm2", count}}).word);
    return script_.load(isa_.register_numbered(gpr), count) &&
           script_.add(make_part(isa_.instruction(stem + "r"), {{"target", 1}, {"Rs", gpr}}).word);
  }

  // `loops` has a bit for each. The last packet is a random one, unless that cannot end them.
  void close(std::uint32_t loops) {
    script_.add_random(random_.below(4));
    const Word ends = in_group(Group::kEndLoop, loops);
    std::vector<Part> parts{{isa_.match(ends), ends}};
    if (const std::optional<Word> last = script_.draw()) {
      for (const Member& member : members_of(isa_.decode(*last))) parts.push_back(member.part);
    }
    std::optional<Word> packet = composer_.pack(parts, random_);
    if (!packet) packet = composer_.pack(std::span(parts).first(1), random_);
    script_.close_loop(packet.value());
  }

 private:
  const Composer& composer_;
  Script& script_;
  const Isa& isa_;
  Random& random_;
};

}  // namespace

void add_loop(const Composer& composer, Script& script, Random& random) {
  Loops loops(composer, script, random);
  if (random.percent(60)) {
    const int loop = random.percent(75) ? 0 : 1;
    if (loops.open(loop)) loops.close(1U << loop);
    return;
  }
  if (!loops.open(1)) return;
  script.add_random(random.below(2));
  if (!loops.open(0)) return;
  const bool end_together = random.percent(50);
  loops.close(end_together ? 3 : 1);
  if (!end_together) loops.close(2);
}

// A locked store that has a fair chance to find its reservation.
void add_lock(Script& script, Random& random) {
  const Isa& isa = script.machine().isa();
  const bool is_pair = random.percent(50);
  const int base = random.below(kC0);
  const auto pair = [&] { return 2 * random.below(kC0 / 2); };
  if (!script.load(isa.register_numbered(base), random.next() & ~7ULL)) return;
  script.add(make_part(isa.instruction(is_pair ? "L4_loadd_locked" : "L2_loadw_locked"),
                       {{"Rs", base}, {"Rd", pair()}})
                 .word);
  script.add_random(random.below(3));
  for (int stores = 1 + random.below(2); stores > 0; --stores) {
    script.add(make_part(isa.instruction(is_pair ? "S4_stored_locked" : "S2_storew_locked"),
                         {{"Rs", base}, {"Rt", pair()}, {"Pd", random.below(4)}})
                   .word);
  }
}

}  // namespace assay::hexagon
