// Loads and stores of general and floating-point registers, with and without post-increment.

def : Library<[{
  Int aligned(Int address, int bytes) {
    when (address % bytes != 0) trap(Trap::kAddress);
    return address;
  }

  // Up to 16 bytes, of which a register has room for 82 bits.
  Int load_float(Int address, int bytes) {
    if (bytes <= 8) return load(aligned(address, bytes), bytes);
    const Int low = load(aligned(address, 16), 8);
    return (zext(load(address + 8, bytes - 8), 18) << 64) | low;
  }

  void store_float(Int address, int bytes, Int image) {
    store(aligned(address, bytes <= 8 ? bytes : 16), bytes <= 8 ? bytes : 8, image);
    if (bytes > 8) store(address + 8, bytes - 8, image >> 64);
  }
}]>;

def LoadHint : Completer<2, ["", ".nt1", "reserved", ".nta"]>;
def StoreHint : Completer<2, ["", "reserved", "reserved", ".nta"]>;

defvar Sign9 = (encoding (slice S9, 8, 8):$imm);
defvar Middle9 = (encoding (slice S9, 7, 7):$imm);
defvar Low9 = (encoding (slice S9, 6, 0):$imm);

// What a form adds to its base register afterwards.
defvar KeepsBase = (where 0:$Updates, "0":$step, "0":$step_nat);
defvar AddsRegister = (where 1:$Updates, "r2":$step, "r2.nat()":$step_nat);
defvar AddsConstant = (where 1:$Updates, "imm":$step, "0":$step_nat);

// `major` is the top three bits of the opcode, and `target` bits 12:6.
multiclass Loads<string mnemonic, bits<3> major, bits<6> x6, string target_syntax, dag target,
                 dag constants, code body> {
  defvar syntax = mnemonic # "{hint} " # target_syntax # " = [{r3}]";
  let Where = !con(KeepsBase, constants) in
  def : Predicated<mnemonic, "load", syntax, M,
                   !con((encoding major, 0b00, x6, LoadHint:$hint, 0b0, Gr:$r3, (blank 7)), target),
                   body>;
  let Where = !con(AddsRegister, constants) in
  def : Predicated<mnemonic # "/reg", "load", syntax # ", {r2}", M,
                   !con((encoding major, 0b01, x6, LoadHint:$hint, 0b0, GrInOut:$r3, Gr:$r2),
                        target), body>;
  let Where = !con(AddsConstant, constants) in
  def : Predicated<mnemonic # "/imm", "load", syntax # ", {imm}", M,
                   !con((encoding major, 0b1), Sign9, (encoding x6, LoadHint:$hint), Middle9,
                        (encoding GrInOut:$r3), Low9, target), body>;
}

// `source` is bits 19:13.
multiclass Stores<string mnemonic, bits<3> major, bits<6> x6, string source_syntax, dag source,
                  dag constants, code body> {
  defvar syntax = mnemonic # "{hint} [{r3}] = " # source_syntax;
  let Where = !con(KeepsBase, constants) in
  def : Predicated<mnemonic, "store", syntax, M,
                   !con((encoding major, 0b00, x6, StoreHint:$hint, 0b0, Gr:$r3), source,
                        (encoding (blank 7))), body>;
  let Where = !con(AddsConstant, constants) in
  def : Predicated<mnemonic # "/imm", "store", syntax # ", {imm}", M,
                   !con((encoding major, 0b1), Sign9, (encoding x6, StoreHint:$hint), Middle9,
                        (encoding GrInOut:$r3), source, Low9), body>;
}

foreach size = 0...3 in {
  defvar bytes = !shl(1, size);
  defm : Loads<"ld" # bytes, 0b010, size, "{r1}", (encoding GrOut:$r1), (where bytes:$Bytes), [{
    when (qp) {
      if (Updates) {
        when (r1.number == r3.number) trap(Trap::kIllegal);
        r3.set(r3 + step, step_nat);
      }
      r1.set(load(aligned(r3.consume(), Bytes), Bytes));
    }
  }]>;
  defm : Stores<"st" # bytes, 0b010, !add(0x30, size), "{r2}", (encoding Gr:$r2),
                (where bytes:$Bytes), [{
    when (qp) {
      const Int data = r2.consume();
      store(aligned(r3.consume(), Bytes), Bytes, data);
      if (Updates) r3.set(r3 + step);
    }
  }]>;
}

// `image` is an Image of float_formats.td.
multiclass FloatAccesses<string load, string store, bits<6> load_x6, bits<6> store_x6, int image> {
  defm : Loads<load, 0b011, load_x6, "{f1}", (encoding FrOut:$f1), (where image:$Image), [{
    when (qp) {
      f1.set(from_image(Image, load_float(r3.consume(), kImageBytes[Image])));
      if (Updates) r3.set(r3 + step, step_nat);
    }
  }]>;
  defm : Stores<store, 0b011, store_x6, "{f2}", (encoding Fr:$f2), (where image:$Image), [{
    when (qp) {
      if (Image != kSpilled) {
        when (is_natval(f2)) trap(kNatConsumption);
      }
      store_float(r3.consume(), kImageBytes[Image], to_image(Image, f2));
      if (Updates) r3.set(r3 + step);
    }
  }]>;
}
defm : FloatAccesses<"ldfe",     "stfe",      0x00, 0x30, Extended>;
defm : FloatAccesses<"ldf8",     "stf8",      0x01, 0x31, Significand>;
defm : FloatAccesses<"ldfs",     "stfs",      0x02, 0x32, Single>;
defm : FloatAccesses<"ldfd",     "stfd",      0x03, 0x33, Double>;
defm : FloatAccesses<"ldf.fill", "stf.spill", 0x1b, 0x3b, Spilled>;
