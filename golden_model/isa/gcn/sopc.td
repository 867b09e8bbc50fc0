// SOPC: two sources, and a result in SCC.

class Sopc<string name, string unit, bits<7> op, code body, Width first = B32>
    : Instruction<name, unit, "{x}, {y}",
                  (encoding 0b101111110, op, B32.Source:$y, first.Source:$x), body>;

foreach relation = Relations in {
  defvar body = [{ scc = result; }];
  let Where = (where "sext(x, 32)":$a, "sext(y, 32)":$b, relation.Test:$result) in
  def : Sopc<"s_cmp_" # relation.Name # "_i32", "compare", relation.Index, body>;
  let Where = (where "x":$a, "y":$b, relation.Test:$result) in
  def : Sopc<"s_cmp_" # relation.Name # "_u32", "compare", !add(6, relation.Index), body>;
}

foreach w = [B32, B64] in
  foreach value = [0, 1] in
    let Where = (where w.Bits:$Bits, value:$Value) in
    def : Sopc<"s_bitcmp" # value # "_b" # w.Bits, "shift",
               !add(!if(!eq(w.Bits, 64), 14, 12), value),
               [{ scc = holds(((x >> (y & (Bits - 1))) & 1) == Value); }], w>;

def : Sopc<"s_setvskip", "hardware", 16, [{ vskip = holds((x >> (y & 31)) & 1); }]>;
