// Arithmetic, logic, shifts and bit fields.

def : Library<[{
  // A 32-bit pointer takes its region, bits 62:61, from bits 31:30 of the base.
  Int pointer32(Int sum, Int base) { return zext(sum, 32) | (extract(base, 30, 2) << 61); }

  // A field ends at bit 63 at the latest.
  Int field_length(Int position, Int length) {
    return select(position + length > 64, 64 - position, length);
  }

  Int deposit(Int field, Int into, Int position, Int length) {
    return merge(ones(field_length(position, length)) << position, field << position, into);
  }

  // The index of the first element that is zero, or the number of elements.
  Int first_zero(Int value, int bits, bool from_left) {
    const int count = 64 / bits;
    Int index = count;
    for (int i : lanes(count)) {
      const Int element = extract(value, bits * (from_left ? count - 1 - i : i), bits);
      when (index == count && element == 0) index = i;
    }
    return index;
  }
}]>;

defvar FromRegisters = [{ when (qp) r1.set(result, r2.nat() | r3.nat()); }];
defvar FromR3 = [{ when (qp) r1.set(result, r3.nat()); }];

//--- Arithmetic and logic ----------------------------------------------------------------------

class Alu<string mnemonic, bits<4> x4, bits<2> x2b, string result, bit one = false>
    : Predicated<mnemonic # !if(one, "/1", ""), "alu",
                 mnemonic # " {r1} = {r2}, {r3}" # !if(one, ", 1", ""), A,
                 (encoding 0b1000, (blank 1), 0b000, x4, x2b, Gr:$r3, Gr:$r2, GrOut:$r1),
                 FromRegisters> {
  let Where = (where "r2":$a, result:$result);
}

// With a register or an 8-bit constant as `a`.
multiclass AluOrConstant<string mnemonic, bits<3> x4, bits<2> x2b, string result> {
  def : Alu<mnemonic, {0, x4{2-0}}, x2b, result>;
  let Where = (where "imm":$a, result:$result) in
  def : Predicated<mnemonic # "/imm", "alu", mnemonic # " {r1} = {imm}, {r3}", A,
                   !con((encoding 0b1000), Sign8, (encoding 0b000, 0b1, x4, x2b, Gr:$r3), Low8,
                        (encoding GrOut:$r1)), FromR3>;
}

def  : Alu<"add", 0b0000, 0b00, "a + r3">;
def  : Alu<"add", 0b0000, 0b01, "a + r3 + 1", /*one=*/true>;
def  : Alu<"sub", 0b0001, 0b00, "a - r3 - 1", /*one=*/true>;
def  : Alu<"addp4", 0b0010, 0b00, "pointer32(a + r3, r3)">;
defm : AluOrConstant<"sub",   0b001, 0b01, "a - r3">;
defm : AluOrConstant<"and",   0b011, 0b00, "a & r3">;
defm : AluOrConstant<"andcm", 0b011, 0b01, "a & ~r3">;
defm : AluOrConstant<"or",    0b011, 0b10, "a | r3">;
defm : AluOrConstant<"xor",   0b011, 0b11, "a ^ r3">;

class ShiftAdd<string mnemonic, bits<4> x4, string result>
    : Predicated<mnemonic, "alu", mnemonic # " {r1} = {r2}, {count + 1}, {r3}", A,
                 (encoding 0b1000, (blank 1), 0b000, x4, U2:$count, Gr:$r3, Gr:$r2, GrOut:$r1),
                 FromRegisters> {
  let Where = (where "(r2 << (count + 1)) + r3":$sum, result:$result);
}
def : ShiftAdd<"shladd",   0b0100, "sum">;
def : ShiftAdd<"shladdp4", 0b0110, "pointer32(sum, r3)">;

class AddShort<string name, string mnemonic, bits<2> x2a, string result>
    : Predicated<name, "alu", mnemonic # " {r1} = {imm}, {r3}", A,
                 (encoding 0b1000, (slice S14, 13, 13):$imm, x2a, 0b0, (slice S14, 12, 7):$imm,
                           Gr:$r3, (slice S14, 6, 0):$imm, GrOut:$r1), FromR3> {
  let Where = (where result:$result);
}
def : AddShort<"adds",      "adds",  0b10, "imm + r3">;
def : AddShort<"addp4/imm", "addp4", 0b11, "pointer32(imm + r3, r3)">;

def : Predicated<"addl", "alu", "addl {r1} = {imm}, {r3}", A,
                 (encoding 0b1001, (slice S22, 21, 21):$imm, (slice S22, 15, 7):$imm,
                           (slice S22, 20, 16):$imm, Gr0To3:$r3, (slice S22, 6, 0):$imm,
                           GrOut:$r1), [{
  when (qp) r1.set(imm + r3, r3.nat());
}]>;

def : Predicated<"movl", "alu", "movl {r1} = {imm}", X,
                 (encoding 0b0110, (slice Hex64, 63, 63):$imm, (slice Hex64, 15, 7):$imm,
                           (slice Hex64, 20, 16):$imm, (slice Hex64, 21, 21):$imm, 0b0,
                           (slice Hex64, 6, 0):$imm, GrOut:$r1), [{
  when (qp) r1.set(imm);
}], (encoding (slice Hex64, 62, 22):$imm)>;

//--- Shifts ------------------------------------------------------------------------------------

class Shift<string mnemonic, string sources, bits<4> x2c_x2b, code body>
    : Predicated<mnemonic, "shift", mnemonic # " {r1} = " # sources, I,
                 (encoding 0b0111, 0b10010, x2c_x2b, (blank 1), Gr:$r3, Gr:$r2, GrOut:$r1), body>;

def : Shift<"shl", "{r2}, {r3}", 0b0100, [{
  when (qp) r1.set(select(r3 > 63, 0, r2 << zext(r3, 6)), r2.nat() | r3.nat());
}]>;
def : Shift<"shr.u", "{r3}, {r2}", 0b0000, [{
  when (qp) r1.set(select(r2 > 63, 0, r3 >> zext(r2, 6)), r2.nat() | r3.nat());
}]>;
def : Shift<"shr", "{r3}, {r2}", 0b0010, [{
  when (qp) r1.set(r3.s() >> select(r2 > 63, 63, zext(r2, 6)), r2.nat() | r3.nat());
}]>;

def : Predicated<"shrp", "shift", "shrp {r1} = {r2}, {r3}, {count}", I,
                 (encoding 0b0101, (blank 1), 0b110, U6:$count, Gr:$r3, Gr:$r2, GrOut:$r1), [{
  when (qp) r1.set((r2 << (64 - count)) | (r3 >> count), r2.nat() | r3.nat());
}]>;

//--- Bit fields --------------------------------------------------------------------------------
// A length is encoded less one, and the position of a deposit as its distance from bit 63.

class Extract<string mnemonic, bits<1> signed>
    : Predicated<mnemonic, "shift", mnemonic # " {r1} = {r3}, {pos}, {len + 1}", I,
                 (encoding 0b0101, (blank 1), 0b010, U6:$len, Gr:$r3, U6:$pos, signed, GrOut:$r1),
                 [{
  when (qp) {
    const Int length = field_length(pos, len + 1);
    const Int field = (r3 >> pos) & ones(length);
    const Int is_negative = Signed ? holds(field >> (length - 1)) : 0;
    r1.set(field - (is_negative << length), r3.nat());
  }
}]> {
  let Where = (where !cast<int>(signed):$Signed);
}
def : Extract<"extr.u", 0b0>;
def : Extract<"extr",   0b1>;

def : Predicated<"dep.z", "shift", "dep.z {r1} = {r2}, {63 - cpos}, {len + 1}", I,
                 (encoding 0b0101, (blank 1), 0b011, U6:$len, 0b0, U6:$cpos, Gr:$r2, GrOut:$r1), [{
  when (qp) r1.set(deposit(r2, 0, 63 - cpos, len + 1), r2.nat());
}]>;

def : Predicated<"dep.z/imm", "shift", "dep.z {r1} = {imm}, {63 - cpos}, {len + 1}", I,
                 !con((encoding 0b0101), Sign8, (encoding 0b011, U6:$len, 0b1, U6:$cpos), Low8,
                      (encoding GrOut:$r1)), [{
  when (qp) r1.set(deposit(imm, 0, 63 - cpos, len + 1));
}]>;

def : Predicated<"dep", "shift", "dep {r1} = {r2}, {r3}, {63 - cpos}, {len + 1}", I,
                 (encoding 0b0100, U6:$cpos, U4:$len, Gr:$r3, Gr:$r2, GrOut:$r1), [{
  when (qp) r1.set(deposit(r2, r3, 63 - cpos, len + 1), r2.nat() | r3.nat());
}]>;

def : Predicated<"dep/imm", "shift", "dep {r1} = {imm}, {r3}, {63 - cpos}, {len + 1}", I,
                 (encoding 0b0101, S1:$imm, 0b111, U6:$len, Gr:$r3, U6:$cpos, (blank 1), GrOut:$r1),
                 [{
  when (qp) r1.set(deposit(imm, r3, 63 - cpos, len + 1), r3.nat());
}]>;

//--- Extensions and counts ---------------------------------------------------------------------

class Unary<string mnemonic, bits<6> x6, string result>
    : Predicated<mnemonic, "shift", mnemonic # " {r1} = {r3}", I,
                 (encoding 0b0000, (blank 1), 0b000, x6, Gr:$r3, (blank 7), GrOut:$r1), FromR3> {
  let Where = (where result:$result);
}
foreach size = 0...2 in {
  defvar bytes = !shl(1, size);
  def : Unary<"zxt" # bytes, !add(0x10, size), "zext(r3, 8 * " # bytes # ")">;
  def : Unary<"sxt" # bytes, !add(0x14, size), "sext(r3, 8 * " # bytes # ")">;
}
def : Unary<"czx1.l", 0x18, "first_zero(r3, 8, /*from_left=*/true)">;
def : Unary<"czx2.l", 0x19, "first_zero(r3, 16, /*from_left=*/true)">;
def : Unary<"czx1.r", 0x1c, "first_zero(r3, 8, /*from_left=*/false)">;
def : Unary<"czx2.r", 0x1d, "first_zero(r3, 16, /*from_left=*/false)">;

def : Predicated<"popcnt", "shift", "popcnt {r1} = {r3}", I,
                 (encoding 0b0111, 0b00110, 0b1001, (blank 1), Gr:$r3, 0b0000000, GrOut:$r1), [{
  when (qp) r1.set(popcount(r3, 64), r3.nat());
}]>;
