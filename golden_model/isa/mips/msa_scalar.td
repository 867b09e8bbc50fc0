// MSA: loads, stores, branches, control registers and address arithmetic.

def : Library<[{
  // In little-endian order the format only scales the offset. Any address will do, even one that
  // wraps around.
  [[gnu::noinline]] void load_vector(const Reg& wd, Int address) {
    byte_offset(address, 16);
    for (int i : lanes(16)) wd.b(i) = load(address + i, 1);
  }

  [[gnu::noinline]] void store_vector(const Reg& wd, Int address) {
    byte_offset(address, 16);
    for (int i : lanes(16)) store(address + i, 1, wd.b(i));
  }

  [[gnu::noinline]] Int has_zero_element(const Reg& wt, int bits) {
    Int found = 0;
    for (int i : lanes(128 / bits)) found |= holds(wt.lane(i, bits) == 0);
    return found;
  }

  Int is_all_zero(const Reg& wt) {
    Int zero = 1;
    for (int i : lanes(4)) zero &= holds(wt.w(i) == 0);
    return zero;
  }
}]>;

class VectorOffset<int bytes> : Signed<10> { let Scale = bytes; }

class VectorAccess<string stem, DataFormat df, string unit, bits<4> minor, Operand data, code body>
    : MsaInstruction<stem # df.Suffix, unit, "{wd}, {offset}({base})",
                     (encoding MSA, VectorOffset<!div(df.Bits, 8)>:$offset, Gpr:$base, data:$wd,
                               minor, df.Code),
                     body, (where "zext(base + offset, kXlen)":$address)>;

class VectorBranch<string name, bits<5> op, string condition>
    : Branch<name, "{wt}, {offset}", (encoding COP1, op, Msa:$wt, BranchOffset:$offset),
             "require_msa() && " # condition, false> {
  let Unit = "msa_branch";
}

def : VectorBranch<"bz.v",  0b01011, "is_all_zero(wt)">;
def : VectorBranch<"bnz.v", 0b01111, "!is_all_zero(wt)">;

foreach df = AllFormats in {
  def : VectorAccess<"ld", df, "msa_load", 0b1000, MsaOut, [{ load_vector(wd, address); }]>;
  def : VectorAccess<"st", df, "msa_store", 0b1001, Msa, [{ store_vector(wd, address); }]>;
  defvar hasZero = "has_zero_element(wt, " # df.Bits # ")";
  def : VectorBranch<"bz" # df.Suffix, {0b110, df.Code{1-0}}, hasZero>;
  def : VectorBranch<"bnz" # df.Suffix, {0b111, df.Code{1-0}}, "!" # hasZero>;
}

// MSAIR is 0: among other things, registers are not partitioned, so those from 2 up are unused.
def MsaControl : Operand<5> {
  let Forms = [Form<"MSAIR", 0, ["$0"]>, RegisterForm<"MSACSR", 1, ["$1"], 44>,
               Form<"an unused register", 2, !foreach(i, !range(2, 8), "$"#i)>];
}

def : MsaInstruction<"cfcmsa", "msa_move", "{rd}, {cs}",
                     (encoding MSA, 0b0001, 0b111110, MsaControl:$cs, GprOut:$rd, ELM),
                     [{ rd = select(cs == 1, msacsr, 0); }]>;

def : MsaInstruction<"ctcmsa", "msa_move", "{cd}, {rs}",
                     (encoding MSA, 0b0000, 0b111110, Low:$rs, MsaControl:$cd, ELM), [{
  when (enabled && cd == 1) {
    forbid((rs.u() & ~0x0107ffff) != 0, "a reserved bit of MSACSR is set");
    FloatStatus{msacsr}.write(rs);
  }
}]>;

// These come with MSA, but use no vector register and so do not depend on FR.
class ShiftAndAdd<string name, bits<6> funct, Operand source, Operand result>
    : Instruction<name, "msa_move", "{rd}, {rs}, {rt}, {sa + 1}",
                  (encoding SPECIAL, source:$rs, source:$rt, result:$rd, 0b000, U2:$sa, funct),
                  [{ rd = (rs << (sa + 1)) + rt; }]>;

def : ShiftAndAdd<"lsa", 0b000101, Word, WordOut>;
if Is64 then def : ShiftAndAdd<"dlsa", 0b010101, Gpr, GprOut>;
