// The vector coprocessor. The file that includes this, after scalar.td, gives VectorBytes.

include "hexagon/hvx_lanes.td"
include "hexagon/hvx_formats.td"

include "hexagon/hvx_alu.td"
include "hexagon/hvx_shift.td"
include "hexagon/hvx_multiply.td"
include "hexagon/hvx_permute.td"
include "hexagon/hvx_memory.td"
