// Shows the bins of a core by kind, by instruction, and by pair of units.
#include <algorithm>
#include <map>

#include "verif/report/markup.hpp"

namespace assay::report {
namespace {

using Status = BinResult::Status;

void tally(BinCounts& counts, Status status) {
  ++(status == Status::kHit     ? counts.hit
     : status == Status::kEmpty ? counts.empty
                                : counts.unreachable);
}

// The class that gives these bins their shape and colour.
std::string_view style_of(const BinCounts& counts) {
  if (counts.reachable() == 0) return "never";
  if (counts.empty == 0) return "full";
  return counts.hit == 0 ? "none" : "part";
}

std::string kind_table(const CoreResult& core) {
  const Catalog& catalog = *core.catalog;
  std::map<std::string_view, BinCounts> kinds;
  for (const Instruction* instruction : catalog.scope()) {
    const InstructionFacts& facts = catalog.facts(*instruction);
    int bin = facts.first_bin;
    for (const Spec::Bin& one : facts.spec.bins) tally(kinds[one.kind], core.bins[bin++].status);
  }
  if (catalog.shapes() != 0) {
    kinds["shape"] = core.count_bins(catalog.first_shape_bin(), catalog.shapes());
  }
  kinds["unit to unit"] = core.count_bins(catalog.first_pair_bin());

  std::string html = R"(<div><h3>By kind of bin</h3><table class="kinds"><thead>)"
                     "<tr><th>Kind<th>Hit<th>Empty<th>Unreachable</thead><tbody>";
  for (const auto& [kind, counts] : kinds) {
    html += fmt::format(R"(<tr><th scope="row">{}<td>{}<td{}>{}<td>{})", escape_markup(kind),
                        grouped(counts.hit), counts.empty == 0 ? "" : R"( class="warn")",
                        grouped(counts.empty), grouped(counts.unreachable));
  }
  return html + "</tbody></table></div>\n";
}

std::string bin_list(const InstructionFacts& facts, const CoreResult& core, Status status,
                     std::string_view title) {
  std::string items;
  int bin = facts.first_bin;
  for (const Spec::Bin& one : facts.spec.bins) {
    if (core.bins[bin++].status == status) items += "<li>" + escape_markup(one.name());
  }
  return items.empty() ? "" : fmt::format("<h4>{}</h4><ul>{}</ul>", title, items);
}

std::string instruction_tile(const CoreResult& core, const InstructionFacts& facts,
                             const BinCounts& counts) {
  const Instruction& instruction = *facts.instruction;
  const bool is_suspect = std::ranges::any_of(core.bugs, [&](const Bug& bug) {
    return bug.suspects.contains(std::string(instruction.name));
  });
  return fmt::format(
      R"(<details class="{}{}"><summary><i></i>{}{}{}</summary><div>)"
      "<p>{} of {} hit. Defined at <code>{}:{}</code>.</p>{}{}{}</div></details>\n",
      style_of(counts), is_suspect ? " suspect" : "", escape_markup(instruction.name),
      counts.empty == 0 ? "" : fmt::format(" <b>{}/{}</b>", counts.hit, counts.reachable()),
      is_suspect ? " <b>✗</b>" : "", counts.hit, counted(counts.reachable(), "bin"),
      escape_markup(instruction.file), instruction.line, meaning(instruction),
      bin_list(facts, core, Status::kEmpty, "Empty"),
      bin_list(facts, core, Status::kUnreachable, "Proved unreachable"));
}

std::string instruction_map(const CoreResult& core) {
  const Catalog& catalog = *core.catalog;
  std::string html = fmt::format(
      R"(<h3>By instruction</h3><p class="key"><span class="full"><i></i>every bin hit</span>
<span class="part"><i></i>some</span><span class="none"><i></i>none</span>{}
<span>Open an instruction for its bins.</span></p><div class="map">)",
      core.bugs.empty() ? "" : R"(<span><b class="bad">✗</b> in a bug</span>)");
  for (int unit = 0; unit < std::ssize(catalog.units()); ++unit) {
    std::string tiles;
    BinCounts total;
    for (const Instruction* instruction : catalog.scope()) {
      const InstructionFacts& facts = catalog.facts(*instruction);
      if (facts.unit != unit) continue;
      const BinCounts counts = core.count_bins(facts.first_bin, facts.spec.bins.size());
      total.hit += counts.hit;
      total.empty += counts.empty;
      tiles += instruction_tile(core, facts, counts);
    }
    if (tiles.empty()) continue;
    html += fmt::format(
        R"(<div class="unit"><p><b>{}</b><span>{}</span></p><div class="tiles">{}</div></div>)",
        escape_markup(catalog.units()[unit]), meter(total), tiles);
  }
  return html + "</div>\n";
}

// A mark for each distance, which stands for its bins in every group of registers.
std::string pair_cell(const CoreResult& core, int producer, int consumer) {
  const Catalog& catalog = *core.catalog;
  std::string marks;
  std::string hits;
  for (int distance = 1; distance <= Catalog::kFarthestPair; ++distance) {
    BinCounts counts;
    for (int group = 0; group < std::ssize(catalog.groups()); ++group) {
      const int bin = catalog.bin_of({producer, consumer, group, distance});
      if (bin >= 0) tally(counts, core.bins[bin].status);
    }
    if (counts.reachable() + counts.unreachable == 0) return "<td>";
    marks += fmt::format(R"(<i class="{}"></i>)", style_of(counts));
    hits += fmt::format("\ndistance {}: {} of {} hit", distance, counts.hit, counts.reachable());
  }
  return fmt::format(R"(<td title="{} to {}{}">{})", escape_markup(catalog.units()[producer]),
                     escape_markup(catalog.units()[consumer]), hits, marks);
}

// Of the bins from `first` up to `end`.
std::string status_list(const CoreResult& core, int first, int end, Status status,
                        std::string_view noun) {
  std::string items;
  std::uint64_t count = 0;
  for (int bin = first; bin < end; ++bin) {
    if (core.bins[bin].status != status) continue;
    items += "<li>" + escape_markup(core.catalog->bin_name(bin));
    ++count;
  }
  if (count == 0) return "";
  return fmt::format(R"(<details class="list"><summary>{}</summary><ul>{}</ul></details>)",
                     counted(count, noun), items);
}

std::string shape_lists(const CoreResult& core) {
  const int first = core.catalog->first_shape_bin();
  const int end = core.catalog->first_pair_bin();
  if (first == end) return "";
  return "<h3>Shapes of packets and bundles</h3>\n" +
         status_list(core, first, end, Status::kHit, "hit bin") +
         status_list(core, first, end, Status::kEmpty, "empty bin");
}

std::string pair_matrix(const CoreResult& core) {
  const Catalog& catalog = *core.catalog;
  if (catalog.pairs().empty()) return "";
  std::set<int> producers;
  std::set<int> consumers;
  for (const PairBin& pair : catalog.pairs()) {
    producers.insert(pair.producer);
    consumers.insert(pair.consumer);
  }

  std::string html = fmt::format(
      R"(<h3>From unit to unit</h3>
<p class="note">The unit of the row writes a register, and the unit of the column reads it. The
marks of a cell are for 1 to {} instructions later, over every group of registers.</p>
<p class="key"><span class="full"><i></i>every bin hit</span><span class="part"><i></i>some</span>
<span class="none"><i></i>none</span><span class="never"><i></i>proved unreachable</span></p>
<div class="scroll" tabindex="0"><table class="matrix"><thead><tr><td>)",
      Catalog::kFarthestPair);
  for (const int consumer : consumers) {
    html += fmt::format("<th><span>{}</span>", escape_markup(catalog.units()[consumer]));
  }
  html += "</thead><tbody>\n";
  for (const int producer : producers) {
    html += fmt::format(R"(<tr><th scope="row">{})", escape_markup(catalog.units()[producer]));
    for (const int consumer : consumers) html += pair_cell(core, producer, consumer);
  }
  const int first = catalog.first_pair_bin();
  return html + "</tbody></table></div>\n" +
         status_list(core, first, catalog.bins(), Status::kEmpty, "empty bin") +
         status_list(core, first, catalog.bins(), Status::kUnreachable, "unreachable bin");
}

}  // namespace

std::string coverage_map(const CoreResult& core) {
  return fmt::format(R"(<div class="overview">{}{}</div>{}{}{})", coverage_plot(core),
                     kind_table(core), instruction_map(core), shape_lists(core), pair_matrix(core));
}

}  // namespace assay::report
