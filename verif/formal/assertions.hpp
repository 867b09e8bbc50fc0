// Proves the assertions of a design for every cycle after reset, and reaches its covers.
#pragma once

#include <vector>

#include "verif/formal/netlist.hpp"
#include "verif/formal/report.hpp"
#include "verif/formal/solver.hpp"

namespace assay::formal {

// One report for each assertion and cover, named by its place under `root`.
std::vector<Report> prove_assertions(const Netlist& design, const Path& root, Solver& solver,
                                     std::size_t jobs);

// The same for a design with no clock or reset, and nothing but assertions.
std::vector<Report> prove_unit(const Netlist& design, const Path& root, Solver& solver,
                               std::size_t jobs);

// One report for each valid/ready pair: no path of gates leads from its ready to its valid.
std::vector<Report> check_handshakes(const Netlist& design);

}  // namespace assay::formal
