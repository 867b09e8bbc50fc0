// Hexagon V67 with the audio extension, at user level.

include "hexagon/scalar.td"

def Hexagon : HexagonIsa<"hexagon", "Hexagon V67 DSP", "+audio">;
