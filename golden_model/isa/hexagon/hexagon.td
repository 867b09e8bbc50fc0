// Hexagon V67 with the audio extension and vectors of 128 bytes, at user level.

defvar VectorBytes = 128;

include "hexagon/scalar.td"
include "hexagon/hvx.td"

def Hexagon : HexagonIsa<"hexagon", "Hexagon V67 DSP with 128-byte HVX",
                         "+audio,+hvxv67,+hvx-length128b">;
