// A toy with what gcn and mips32 lack: packets, 82-bit and 1024-bit registers, and a split field.
// Bit 31 of a word says that a second instruction follows in the same packet.

include "assay.td"

foreach i = 0...3 in
  def R#i : Register<"r"#i, i, "scalar">;
foreach i = 0...1 in {
  def F#i : Register<"f"#i, !add(8, i), "float", 82>;
  def V#i : Register<"v"#i, !add(16, i), "vector", 1024>;
}
def Status : Register<"status", 20> {
  let Exists = 0x0f;
  let Default = 0xf4;
}

def : RegisterFile<"r", R0, 4, /*signed=*/true>;
def : RegisterFile<"f", F0, 2>;
def : RegisterFile<"v", V0, 2>;
def : View<"saturated", Status, 1, 0>;
def : View<"errors", Status, 3, 1>;

class InFile<string file, int first, int count, int valueBits> : Operand<2> {
  let Forms = [RegisterForm<"a register", 0, !foreach(i, !range(count), file#i), first>];
  let Bind = file # "[field]";
  let ValueBits = valueBits;
}
def Scalar : InFile<"r", 0, 4, 32>;
def Float : InFile<"f", 8, 2, 82>;
def Vector : InFile<"v", 16, 2, 1024>;
def Offset : Signed<8> { let Scale = 4; }

class Toy<string name, bits<7> op, Operand result, Operand source, code body>
    : Instruction<name, "toy", "{d}, {a}",
                  (encoding 0b0, op, 0b00000000000000000000, result:$d, source:$a), body>;

def : Toy<"mov", 1, Scalar, Scalar, [{ d = a; }]>;
def : Toy<"check", 2, Scalar, Scalar, [{ when (d != a) trap(Trap::kTrap); }]>;
def : Toy<"delayed", 11, Scalar, Scalar, [{ when (d != 0) jump_after_slot(a); }]>;
def : Toy<"fneg", 3, Float, Float, [{ d = a ^ (Int(1) << 81); }]>;
def : Toy<"getexp", 4, Scalar, Float, [{ d = a.bits(80, 64); }]>;
def : Toy<"vmov", 5, Vector, Vector, [{ d = a; }]>;
def : Toy<"vadd", 6, Vector, Vector, [{
  for (int i : lanes(64)) d.h(i) = saturate<16>(d.h(i) + a.h(i), saturated);
}]>;
def : Toy<"vlookup", 7, Scalar, Vector, [{ d = a.ub(d & 127); }]>;
def : Toy<"vload", 8, Vector, Scalar, [{
  for (int i : lanes(16)) d.lane(i, 64) = load(a + 8 * i, 8);
}]>;
def : Toy<"vundefine", 9, Vector, Vector, [{ unspecified(d); }]>;
// The bytes of r0 are the rounding mode, the precision, the exponent bits and a scale.
def : Toy<"fma", 12, Float, Float, [{
  Floats floats(fp::kExtended82, {.nan = fp::Policy::Nan::kFirst});
  floats.rounding(r[0].ub(0)).narrow(r[0].ub(1), r[0].ub(2)).scale_results(r[0].b(3));
  d = floats(fp::Function::kMultiplyAdd, a, a, d);
  const Int serious = extract(floats.events(), 2, 3);
  when (serious != 0) trap(Trap::kFp, errors, serious);
}]>;

def : Instruction<"jump", "toy", "{offset}",
                  (encoding 0b0, 0b0001010, (slice Offset, 7, 4):$offset, 0b0000000000000000,
                            (slice Offset, 3, 0):$offset),
                  [{ jump(next_pc() + offset); }]>;

def : Isa<"toy", "A toy with packets and wide registers"> {
  let AddressBits = 16;
  let MaxBytes = 8;
  let Frame = [{
    const int words = 1 + static_cast<int>((bits >> 31) & 1);
    packet.bytes = 4 * words;
    for (int i = 0; i < words; ++i) {
      const Word word = (bits >> (32 * i)) & (i == 0 ? 0x7fffffff : 0xffffffff);
      packet.part[i] = {isa.match(word), word};
      if (packet.part[i].instruction == nullptr) return;
    }
    packet.count = words;
  }];
}
