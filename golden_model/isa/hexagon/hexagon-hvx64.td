// Hexagon V67 with vectors of 64 bytes.

defvar VectorBytes = 64;

include "hexagon/scalar.td"
include "hexagon/hvx.td"

def Hexagon : HexagonIsa<"hexagon-hvx64", "Hexagon V67 DSP with 64-byte HVX",
                         "+audio,+hvxv67,+hvx-length64b">;
