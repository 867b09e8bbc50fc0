// HVX: sums, comparisons, logic and moves, lane by lane.

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] + Vv[i]; }] in {
  defm : AndPair<"vaddb",     0x1fa000c0, 0x1c600080, "Vd.b = vadd(Vu.b,Vv.b)">;
  defm : AndPair<"vaddh",     0x1fa000e0, 0x1c6000a0, "Vd.h = vadd(Vu.h,Vv.h)">;
  defm : AndPair<"vaddw",     0x1c400000, 0x1c6000c0, "Vd.w = vadd(Vu.w,Vv.w)">;
  defm : AndPair<"vaddbsat",  0x1f000000, 0x1ea00000, "Vd.b = vadd(Vu.b,Vv.b):sat">;
  defm : AndPair<"vaddhsat",  0x1c400060, 0x1c800020, "Vd.h = vadd(Vu.h,Vv.h):sat">;
  defm : AndPair<"vaddwsat",  0x1c400080, 0x1c800040, "Vd.w = vadd(Vu.w,Vv.w):sat">;
  defm : AndPair<"vaddubsat", 0x1c400020, 0x1c6000e0, "Vd.ub = vadd(Vu.ub,Vv.ub):sat">;
  defm : AndPair<"vadduhsat", 0x1c400040, 0x1c800000, "Vd.uh = vadd(Vu.uh,Vv.uh):sat">;
  defm : AndPair<"vadduwsat", 0x1f600020, 0x1ea00040, "Vd.uw = vadd(Vu.uw,Vv.uw):sat">;
  def : VAlu<"vaddububb_sat", 0x1ea00080, "Vd.ub = vadd(Vu.ub,Vv.b):sat">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] - Vv[i]; }] in {
  defm : AndPair<"vsubb",     0x1c4000a0, 0x1c800060, "Vd.b = vsub(Vu.b,Vv.b)">;
  defm : AndPair<"vsubh",     0x1c4000c0, 0x1c800080, "Vd.h = vsub(Vu.h,Vv.h)">;
  defm : AndPair<"vsubw",     0x1c4000e0, 0x1c8000a0, "Vd.w = vsub(Vu.w,Vv.w)">;
  defm : AndPair<"vsubbsat",  0x1f200040, 0x1ea00020, "Vd.b = vsub(Vu.b,Vv.b):sat">;
  defm : AndPair<"vsubhsat",  0x1c600040, 0x1ca00000, "Vd.h = vsub(Vu.h,Vv.h):sat">;
  defm : AndPair<"vsubwsat",  0x1c600060, 0x1ca00020, "Vd.w = vsub(Vu.w,Vv.w):sat">;
  defm : AndPair<"vsububsat", 0x1c600000, 0x1c8000c0, "Vd.ub = vsub(Vu.ub,Vv.ub):sat">;
  defm : AndPair<"vsubuhsat", 0x1c600020, 0x1c8000e0, "Vd.uh = vsub(Vu.uh,Vv.uh):sat">;
  defm : AndPair<"vsubuwsat", 0x1fc00080, 0x1ea00060, "Vd.uw = vsub(Vu.uw,Vv.uw):sat">;
  def : VAlu<"vsubububb_sat", 0x1ea000a0, "Vd.ub = vsub(Vu.ub,Vv.b):sat">;
}

let Body = [{ for (int i : each(Vu)) Vd.woven(i) = Vu[i] + Vv[i]; }] in {
  defm : VMac2<"vaddubh", 0x1ca00040, 0x1c4020a0, "Vdd.h = vadd(Vu.ub,Vv.ub)">;
  defm : VMac2<"vadduhw", 0x1ca00060, 0x1c402080, "Vdd.w = vadd(Vu.uh,Vv.uh)">;
  defm : VMac2<"vaddhw",  0x1ca00080, 0x1c202040, "Vdd.w = vadd(Vu.h,Vv.h)">;
}

let Body = [{ for (int i : each(Vu)) Vd.woven(i) = Vu[i] - Vv[i]; }] in {
  def : VMpy2<"vsububh", 0x1ca000a0, "Vdd.h = vsub(Vu.ub,Vv.ub)">;
  def : VMpy2<"vsubuhw", 0x1ca000c0, "Vdd.w = vsub(Vu.uh,Vv.uh)">;
  def : VMpy2<"vsubhw",  0x1ca000e0, "Vdd.w = vsub(Vu.h,Vv.h)">;
}

// The opcodes count on from `first`, through bits 7:5 and then bits 17:16.
multiclass MaskedSum<string stem, string sign, int first> {
  foreach size = 0...2 in foreach inverted = [0, 1] in {
    defvar t = ["b", "h", "w"][size];
    defvar n = !add(first, size, !mul(3, inverted));
    def : VAlu<stem # t # !if(inverted, "nq", "q"),
               !add(0x1e012000, !shl(!div(n, 8), 16), !shl(!and(n, 7), 5)),
               "if (" # !if(inverted, "!", "") # "Qv) Vx." # t # " " # sign # "= Vu." # t>;
  }
}
let Body = [{
  for (int i : each(Vd)) Vd[i].set(merge(bytes_of(Qv[i]), Vd[i] + Vu[i], Vd[i]));
}] in defm : MaskedSum<"vadd", "+", 0>;
let Body = [{
  for (int i : each(Vd)) Vd[i].set(merge(bytes_of(Qv[i]), Vd[i] - Vu[i], Vd[i]));
}] in defm : MaskedSum<"vsub", "-", 6>;

// A subtraction adds the complement, so its carry is set when nothing is borrowed.
class WithCarry<string name, int opcode, string syntax, bit subtracts>
    : VAlu<name, opcode, syntax> {
  let Where = (where subtracts:$Subtracts, Has<syntax, "Qc">.Value:$CarriesIn);
  let Body = [{
    for (int i : each(Vd)) {
      const Int carry = CarriesIn ? holds(Qs[i] & 1) : Subtracts;
      const Int sum = zext(Vu[i], 32) + zext(Subtracts ? ~Vv[i] : Vv[i], 32) + carry;
      Vd[i] = sum;
      Qs[i] = -overflows<32, false>(sum);
    }
  }];
}
def : WithCarry<"vaddcarry",  0x1ca02000, "Vd.w = vadd(Vu.w,Vv.w,Qc):carry", false>;
def : WithCarry<"vsubcarry",  0x1ca02080, "Vd.w = vsub(Vu.w,Vv.w,Qc):carry", true>;
def : WithCarry<"vaddcarryo", 0x1da02000, "Vd.w,Qe = vadd(Vu.w,Vv.w):carry", false>;
def : WithCarry<"vsubcarryo", 0x1da02080, "Vd.w,Qe = vsub(Vu.w,Vv.w):carry", true>;

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] + Vv[i] + holds(Qs[i] & 1); }] in
  def : VAlu<"vaddcarrysat", 0x1d802000, "Vd.w = vadd(Vu.w,Vv.w,Qs):carry:sat">;

let Body = [{ for (int i : each(Vd)) Vd[i] = (Vu[i] + Vv[i] + Round) >> 1; }] in {
  defm : AndRounded<"vavgb",  0x1f002080, 0x1f0020a0, "Vd.b = vavg(Vu.b,Vv.b)">;
  defm : AndRounded<"vavgh",  0x1cc000c0, 0x1ce000a0, "Vd.h = vavg(Vu.h,Vv.h)">;
  defm : AndRounded<"vavgw",  0x1cc000e0, 0x1ce000c0, "Vd.w = vavg(Vu.w,Vv.w)">;
  defm : AndRounded<"vavgub", 0x1cc00080, 0x1ce00060, "Vd.ub = vavg(Vu.ub,Vv.ub)">;
  defm : AndRounded<"vavguh", 0x1cc000a0, 0x1ce00080, "Vd.uh = vavg(Vu.uh,Vv.uh)">;
  defm : AndRounded<"vavguw", 0x1f002040, 0x1f002060, "Vd.uw = vavg(Vu.uw,Vv.uw)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = (Vu[i] - Vv[i]) >> 1; }] in {
  def : VAlu<"vnavgb",  0x1f0020c0, "Vd.b = vnavg(Vu.b,Vv.b)">;
  def : VAlu<"vnavgh",  0x1ce00020, "Vd.h = vnavg(Vu.h,Vv.h)">;
  def : VAlu<"vnavgw",  0x1ce00040, "Vd.w = vnavg(Vu.w,Vv.w)">;
  def : VAlu<"vnavgub", 0x1ce00000, "Vd.b = vnavg(Vu.ub,Vv.ub)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = abs(Vu[i]); }] in {
  def : VAlu<"vabsb",     0x1e010080, "Vd.b = vabs(Vu.b)">;
  def : VAlu<"vabsh",     0x1e000000, "Vd.h = vabs(Vu.h)">;
  def : VAlu<"vabsw",     0x1e000040, "Vd.w = vabs(Vu.w)">;
  def : VAlu<"vabsb_sat", 0x1e0100a0, "Vd.b = vabs(Vu.b):sat">;
  def : VAlu<"vabsh_sat", 0x1e000020, "Vd.h = vabs(Vu.h):sat">;
  def : VAlu<"vabsw_sat", 0x1e000060, "Vd.w = vabs(Vu.w):sat">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = abs(Vu[i] - Vv[i]); }] in {
  def : VMpy<"vabsdiffub", 0x1cc00000, "Vd.ub = vabsdiff(Vu.ub,Vv.ub)">;
  def : VMpy<"vabsdiffuh", 0x1cc00040, "Vd.uh = vabsdiff(Vu.uh,Vv.uh)">;
  def : VMpy<"vabsdiffh",  0x1cc00020, "Vd.uh = vabsdiff(Vu.h,Vv.h)">;
  def : VMpy<"vabsdiffw",  0x1cc00060, "Vd.uw = vabsdiff(Vu.w,Vv.w)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = pick(compare(Vu[i], Vv[i]) < 0, Vu[i], Vv[i]); }] in {
  def : VAlu<"vminb",  0x1f200080, "Vd.b = vmin(Vu.b,Vv.b)">;
  def : VAlu<"vminh",  0x1f000060, "Vd.h = vmin(Vu.h,Vv.h)">;
  def : VAlu<"vminw",  0x1f000080, "Vd.w = vmin(Vu.w,Vv.w)">;
  def : VAlu<"vminub", 0x1f000020, "Vd.ub = vmin(Vu.ub,Vv.ub)">;
  def : VAlu<"vminuh", 0x1f000040, "Vd.uh = vmin(Vu.uh,Vv.uh)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = pick(compare(Vu[i], Vv[i]) > 0, Vu[i], Vv[i]); }] in {
  def : VAlu<"vmaxb",  0x1f2000a0, "Vd.b = vmax(Vu.b,Vv.b)">;
  def : VAlu<"vmaxh",  0x1f0000e0, "Vd.h = vmax(Vu.h,Vv.h)">;
  def : VAlu<"vmaxw",  0x1f200000, "Vd.w = vmax(Vu.w,Vv.w)">;
  def : VAlu<"vmaxub", 0x1f0000a0, "Vd.ub = vmax(Vu.ub,Vv.ub)">;
  def : VAlu<"vmaxuh", 0x1f0000c0, "Vd.uh = vmax(Vu.uh,Vv.uh)">;
}

// Bits 3:2 give the size, and bits 7:6 how the result joins Qx.
multiclass VectorCompare<string relation, int order, list<string> types, int opcode> {
  foreach size = 0...2 in {
    defvar name = "v" # relation # types[size];
    defvar call = "= vcmp." # relation # "(Vu." # types[size] # ",Vv." # types[size] # ")";
    defvar low = !add(opcode, !shl(size, 2));
    let Where = (where order:$Order),
        Body = [{ for (int i : each(Vu)) Qd[i] = -(compare(Vu[i], Vv[i]) == Order); }] in {
      def : VAlu<name,          !add(0x1f800000, low), "Qd " # call>;
      def : VAlu<name # "_and", !add(0x1c802000, low), "Qx &" # call>;
      def : VAlu<name # "_or",  !add(0x1c802040, low), "Qx |" # call>;
      def : VAlu<name # "_xor", !add(0x1c802080, low), "Qx ^" # call>;
    }
  }
}
defm : VectorCompare<"eq", 0, ["b", "h", "w"], 0x00>;
defm : VectorCompare<"gt", 1, ["b", "h", "w"], 0x10>;
defm : VectorCompare<"gt", 1, ["ub", "uh", "uw"], 0x20>;

//--- Logic -------------------------------------------------------------------------------------

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] & Vv[i]; }] in
  def : VAlu<"vand", 0x1c2000a0, "Vd = vand(Vu,Vv)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] | Vv[i]; }] in
  def : VAlu<"vor", 0x1c2000c0, "Vd = vor(Vu,Vv)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] ^ Vv[i]; }] in
  def : VAlu<"vxor", 0x1c2000e0, "Vd = vxor(Vu,Vv)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = ~Vu[i]; }] in
  def : VAlu<"vnot", 0x1e000080, "Vd = vnot(Vu)">;

let Body = [{ for (int i : each(Qd)) Qd[i] = Qu[i] & Qv[i]; }] in {
  def : VAlu2<"pred_and",   0x1e030000, "Qd = and(Qu,Qv)">;
  def : VAlu2<"pred_and_n", 0x1e030014, "Qd = and(Qu,!Qv)">;
}
let Body = [{ for (int i : each(Qd)) Qd[i] = Qu[i] | Qv[i]; }] in {
  def : VAlu2<"pred_or",   0x1e030004, "Qd = or(Qu,Qv)">;
  def : VAlu2<"pred_or_n", 0x1e030010, "Qd = or(Qu,!Qv)">;
}
let Body = [{ for (int i : each(Qd)) Qd[i] = Qu[i] ^ Qv[i]; }] in
  def : VAlu2<"pred_xor", 0x1e03000c, "Qd = xor(Qu,Qv)">;
let Body = [{ for (int i : each(Qd)) Qd[i] = ~Qu[i]; }] in
  def : VAlu<"pred_not", 0x1e030008, "Qd = not(Qu)">;

//--- Between vectors, predicates and scalars ---------------------------------------------------

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] & bytes_of(Qv[i]); }] in {
  def : VAlu<"vandvqv",  0x1e032000, "Vd = vand(Qv,Vu)">;
  def : VAlu<"vandvnqv", 0x1e032020, "Vd = vand(!Qv,Vu)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = Rt & bytes_of(Qu[i]); }] in {
  defm : VMac<"vandqrt",  0x19a000a0, 0x19602060, "Vd = vand(Qu,Rt)">;
  defm : VMac<"vandnqrt", 0x19a004a0, 0x19602460, "Vd = vand(!Qu,Rt)">;
}

let Body = [{
  for (int i : each(Vu.as_bytes())) {
    Qd.as_bytes()[i] = holds((Vu.as_bytes()[i] & extract(Rt, 8 * (i % 4), 8)) != 0);
  }
}] in
  defm : VMac<"vandvrt", 0x19a00048, 0x19602080, "Qd = vand(Vu,Rt)">;

let Body = [{ for (int i : each(Vd)) Vd[i] = merge(bytes_of(Qs[i]), Vu[i], Vv[i]); }] in
  def : VAlu<"vmux", 0x1ee02000, "Vd = vmux(Qs,Vu,Vv)">;

let Body = [{
  for (int i : each(Vu)) {
    Vd.low()[i] = merge(bytes_of(Qs[i]), Vu[i], Vv[i]);
    Vd.high()[i] = merge(bytes_of(Qs[i]), Vv[i], Vu[i]);
  }
}] in
  def : VAlu2<"vswap", 0x1ea02000, "Vdd = vswap(Qs,Vu,Vv)">;

// Each sets the first so many bits. A count of 0 gives none in vsetq, and all in vsetq2.
let Body = [{ for (int i : each(Qd.as_bytes())) Qd.as_bytes()[i] = i < (Rt & kLastByte); }] in
  def : VPermute<"pred_scalar2", 0x19a00044, "Qd = vsetq(Rt)">;
let Body = [{
  for (int i : each(Qd.as_bytes())) Qd.as_bytes()[i] = i <= ((Rt - 1) & kLastByte);
}] in
  def : VPermute<"pred_scalar2v2", 0x19a0004c, "Qd = vsetq2(Rt)">;

// A lane counts the predicate's bits up to its own last.
let Body = [{
  Int count = 0;
  for (int i : each(Vd)) Vd[i] = count += popcount(Qv[i], Qv.lane_bits());
}] in {
  def : VShift<"vprefixqb", 0x1e032040, "Vd.b = prefixsum(Qv)">;
  def : VShift<"vprefixqh", 0x1e032140, "Vd.h = prefixsum(Qv)">;
  def : VShift<"vprefixqw", 0x1e032240, "Vd.w = prefixsum(Qv)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = Rt; }] in {
  def : VMpy<"lvsplatb", 0x19c00040, "Vd.b = vsplat(Rt)">;
  def : VMpy<"lvsplath", 0x19c00020, "Vd.h = vsplat(Rt)">;
  def : VMpy<"lvsplatw", 0x19a00020, "Vd = vsplat(Rt)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = i == 0 ? Int(Rt) : Vd[i]; }] in
  def : VMpy<"vinsertwr", 0x19a02020, "Vx.w = vinsert(Rt)">;

let Body = [{ Rd = Vu.at((Rt & kLastByte) >> 2); }] in
  def : Hvx<"extractw", 0x92000020, "Rd = vextract(Vu,Rt)", "hvx_permute", ["kSlot0", "kSolo"]>;

//--- Moves -------------------------------------------------------------------------------------

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i]; }] in
  def : VAlu<"vassign", 0x1e0320e0, "Vd = Vu">;
let Body = [{ for (int i : each(Vd)) Vd[i] = joined(Vu, Vv)[i]; }] in
  def : VAlu2<"vcombine", 0x1f4000e0, "Vdd = vcombine(Vu,Vv)">;

let Body = [{ when (condition) for (int i : each(Vd)) Vd[i] = Vu[i]; }] in {
  def : VAlu<"vcmov",  0x1a000000, "if (Ps) Vd = Vu">;
  def : VAlu<"vncmov", 0x1a200000, "if (!Ps) Vd = Vu">;
}
let Body = [{ when (condition) for (int i : each(Vd)) Vd[i] = joined(Vu, Vv)[i]; }] in {
  def : VAlu2<"vccombine",  0x1a600000, "if (Ps) Vdd = vcombine(Vu,Vv)">;
  def : VAlu2<"vnccombine", 0x1a400000, "if (!Ps) Vdd = vcombine(Vu,Vv)">;
}
