// HVX: products, and sums of products or of absolute differences.

let Body = [{ for (int i : each(Vu)) Vd.woven(i) = Vu[i] * Vv[i]; }] in {
  defm : VMac2<"vmpybv",      0x1c000080, 0x1c002080, "Vdd.h = vmpy(Vu.b,Vv.b)">;
  defm : VMac2<"vmpyubv",     0x1c0000a0, 0x1c0020a0, "Vdd.uh = vmpy(Vu.ub,Vv.ub)">;
  defm : VMac2<"vmpybusv",    0x1c0000c0, 0x1c0020c0, "Vdd.h = vmpy(Vu.ub,Vv.b)">;
  defm : VMac2<"vmpyhv",      0x1c0000e0, 0x1c0020e0, "Vdd.w = vmpy(Vu.h,Vv.h)">;
  defm : VMac2<"vmpyuhv",     0x1c200000, 0x1c202000, "Vdd.uw = vmpy(Vu.uh,Vv.uh)">;
  defm : VMac2<"vmpyhus",     0x1c200040, 0x1c202020, "Vdd.w = vmpy(Vu.h,Vv.uh)">;
  defm : VMac2<"vmpyub",      0x19c00000, 0x19802000, "Vdd.uh = vmpy(Vu.ub,Rt.ub)">;
  defm : VMac2<"vmpybus",     0x192000a0, 0x192020a0, "Vdd.h = vmpy(Vu.ub,Rt.b)">;
  defm : VMac2<"vmpyh",       0x19400000, 0x19a020c0, "Vdd.w = vmpy(Vu.h,Rt.h)">;
  defm : VMac2<"vmpyuh",      0x19400060, 0x19402020, "Vdd.uw = vmpy(Vu.uh,Rt.uh)">;
  def : VMpy2<"vmpyhsat_acc", 0x19402000, "Vxx.w += vmpy(Vu.h,Rt.h):sat">;
}

// Fractions.
let Body = [{ for (int i : each(Vd)) Vd[i] = (2 * Vu[i] * Vv[i] + (Round << 15)) >> 16; }] in {
  def : VMpy2<"vmpyhss",   0x19400020, "Vd.h = vmpy(Vu.h,Rt.h):<<1:sat">;
  def : VMpy2<"vmpyhsrs",  0x19400040, "Vd.h = vmpy(Vu.h,Rt.h):<<1:rnd:sat">;
  def : VMpy2<"vmpyhvsrs", 0x1c200020, "Vd.h = vmpy(Vu.h,Vv.h):<<1:rnd:sat">;
}

// The low bits of a product. The lanes of a scalar come round in turn, however narrow they are.
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] * Vv[i]; }] in {
  defm : VMac2<"vmpyih",  0x1c200080, 0x1c202080, "Vd.h = vmpyi(Vu.h,Vv.h)">;
  defm : VMac<"vmpyihb",  0x19600000, 0x19602020, "Vd.h = vmpyi(Vu.h,Rt.b)">;
  defm : VMac<"vmpyiwb",  0x19a00000, 0x19402040, "Vd.w = vmpyi(Vu.w,Rt.b)">;
  defm : VMac<"vmpyiwub", 0x198000c0, 0x19802020, "Vd.w = vmpyi(Vu.w,Rt.ub)">;
  defm : VMac2<"vmpyiwh", 0x198000e0, 0x19402060, "Vd.w = vmpyi(Vu.w,Rt.h)">;
}

//--- Even and odd halfwords: the steps of a product of words -----------------------------------

let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] * Vv[2 * i]; }] in {
  defm : VMac2<"vmpyiewuh",   0x1fc00000, 0x1c2020a0, "Vd.w = vmpyie(Vu.w,Vv.uh)">;
  def : VMpy2<"vmpyiewh_acc", 0x1c402000, "Vx.w += vmpyie(Vu.w,Vv.h)">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i] * Vv[2 * i + 1]; }] in
  def : VMpy2<"vmpyiowh", 0x1fc00020, "Vd.w = vmpyio(Vu.w,Vv.h)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = (Vu[2 * i] * Vv[2 * i + 1]) << 16; }] in
  def : VMpy<"vmpyieoh", 0x1f600000, "Vd.w = vmpyieo(Vu.h,Vv.h)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[2 * i] * Vv[2 * i]; }] in
  defm : VMac<"vmpyuhe", 0x19600040, 0x19802060, "Vd.uw = vmpye(Vu.uh,Rt.uh)">;
let Body = [{ for (int i : each(Vd)) Vd[i] = (Vu[i] * Vv[2 * i]) >> 16; }] in
  def : VMpy2<"vmpyewuh", 0x1fe000a0, "Vd.w = vmpye(Vu.w,Vv.uh)">;

// With :shift, the old value joins the product before the shift.
let Body = [{
  for (int i : each(Vd)) {
    const Int sum = Vu[i] * Vv[2 * i + 1] + (Accumulates ? Vd[i] : Int(0));
    Vd[i].saturate((2 * sum + (Round << 15)) >> 16);
  }
}] in {
  def : VMpy2<"vmpyowh",          0x1fe000e0, "Vd.w = vmpyo(Vu.w,Vv.h):<<1:sat">;
  def : VMpy2<"vmpyowh_rnd",      0x1f400000, "Vd.w = vmpyo(Vu.w,Vv.h):<<1:rnd:sat">;
  def : VMpy2<"vmpyowh_sacc",     0x1c2020c0, "Vx.w += vmpyo(Vu.w,Vv.h):<<1:sat:shift">;
  def : VMpy2<"vmpyowh_rnd_sacc", 0x1c2020e0, "Vx.w += vmpyo(Vu.w,Vv.h):<<1:rnd:sat:shift">;
}

// These two in turn give all 64 bits.
let Body = [{
  for (int i : each(Vu)) {
    const Int product = Vu[i] * Vv[2 * i];
    Vd.low()[i] = product << 16;
    Vd.high()[i] = product >> 16;
  }
}] in
  def : VMpy2<"vmpyewuh_64", 0x1ea000c0, "Vdd = vmpye(Vu.w,Vv.uh)">;

let Body = [{
  for (int i : each(Vu)) {
    const Int sum = Vu[i] * Vv[2 * i + 1] + sext(Vd.high()[i], 32);
    Vd.low()[i].set((sum << 16) | (Vd.low()[i] >> 16));
    Vd.high()[i].set(sum >> 16);
  }
}] in
  def : VMpy2<"vmpyowh_64_acc", 0x1c202060, "Vxx += vmpyo(Vu.w,Vv.h)">;

//--- Sums across the two vectors of a pair -----------------------------------------------------

let Body = [{
  for (int i : each(Vu.low())) {
    Vd.woven(i) = Vu.low()[i] * Vv.low()[i] + Vu.high()[i] * Vv.high()[i];
  }
}] in {
  def : VMpy2<"vmpabusv", 0x1c200060, "Vdd.h = vmpa(Vuu.ub,Vvv.b)">;
  def : VMpy2<"vmpabuuv", 0x1ce000e0, "Vdd.h = vmpa(Vuu.ub,Vvv.ub)">;
}

let Body = [{
  for (int i : each(Vu.low())) Vd.woven(i) = Vu.low()[i] * Vv[2 * i] + Vu.high()[i] * Vv[2 * i + 1];
}] in {
  defm : VMac2<"vmpabus", 0x192000c0, 0x192020c0, "Vdd.h = vmpa(Vuu.ub,Rt.b)">;
  defm : VMac2<"vmpabuu", 0x19600060, 0x19a02080, "Vdd.h = vmpa(Vuu.ub,Rt.ub)">;
  defm : VMac2<"vmpahb",  0x192000e0, 0x192020e0, "Vdd.w = vmpa(Vuu.h,Rt.b)">;
  defm : VMac2<"vmpauhb", 0x198000a0, 0x19802040, "Vdd.w = vmpa(Vuu.uh,Rt.b)">;
}

//--- Sums along a vector -----------------------------------------------------------------------

def : Library<[{
  // The narrow lanes that lie under lane `i` of a result: those of the low vector of `source`, then
  // those of its high vector, and round again.
  struct Window {
    const HvxOperand& source;
    int i;
    int lanes;

    Window(const HvxOperand& source, const HvxOperand& result, int i)
        : source(source), i(i), lanes(result.lane_bits() / source.lane_bits()) {}

    [[gnu::noinline]] Int operator[](int k) const {
      return (k / lanes % 2 == 0 ? source.low() : source.high())[lanes * i + k % lanes];
    }
    [[gnu::noinline]] Int dot(int start, const HvxOperand& weights) const {
      Int sum = 0;
      for (int k = 0; k < lanes; ++k) sum += (*this)[start + k] * weights[lanes * i + k];
      return sum;
    }
    [[gnu::noinline]] Int distance(int start, const HvxOperand& pattern) const {
      Int sum = 0;
      for (int k = 0; k < lanes; ++k) sum += abs((*this)[start + k] - pattern[k]);
      return sum;
    }
  };
}]>;

let Body = [{ for (int i : each(Vd)) Vd[i] = Window(Vu, Vd, i).dot(0, Vv); }] in {
  defm : VMac<"vdmpybus",      0x190000c0, 0x190020c0, "Vd.h = vdmpy(Vu.ub,Rt.b)">;
  defm : VMac<"vdmpyhb",       0x19000040, 0x19002060, "Vd.w = vdmpy(Vu.h,Rt.b)">;
  defm : VMac2<"vdmpyhsat",    0x19200040, 0x19202060, "Vd.w = vdmpy(Vu.h,Rt.h):sat">;
  defm : VMac2<"vdmpyhsusat",  0x19200000, 0x19202000, "Vd.w = vdmpy(Vu.h,Rt.uh):sat">;
  defm : VMac2<"vdmpyhvsat",   0x1c000060, 0x1c002060, "Vd.w = vdmpy(Vu.h,Vv.h):sat">;
  defm : VMac<"vrmpyub",       0x19000060, 0x19002080, "Vd.uw = vrmpy(Vu.ub,Rt.ub)">;
  defm : VMac<"vrmpybus",      0x19000080, 0x190020a0, "Vd.w = vrmpy(Vu.ub,Rt.b)">;
  def : VMpy<"vrmpybv",        0x1c000020, "Vd.w = vrmpy(Vu.b,Vv.b)">;
  def : VMpy2<"vrmpybv_acc",   0x1c002020, "Vx.w += vrmpy(Vu.b,Vv.b)">;
  def : VMpy<"vrmpyubv",       0x1c000000, "Vd.uw = vrmpy(Vu.ub,Vv.ub)">;
  def : VMpy2<"vrmpyubv_acc",  0x1c002000, "Vx.uw += vrmpy(Vu.ub,Vv.ub)">;
  def : VMpy<"vrmpybusv",      0x1c000040, "Vd.w = vrmpy(Vu.ub,Vv.b)">;
  def : VMpy2<"vrmpybusv_acc", 0x1c002040, "Vx.w += vrmpy(Vu.ub,Vv.b)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = Window(Vu, Vd, i).dot(1, Vv); }] in {
  defm : VMac2<"vdmpyhisat",   0x19200060, 0x19202040, "Vd.w = vdmpy(Vuu.h,Rt.h):sat">;
  defm : VMac2<"vdmpyhsuisat", 0x19200020, 0x19202020, "Vd.w = vdmpy(Vuu.h,Rt.uh,#1):sat">;
}

// In the rest, the window slides on for the high vector of the result.
let Body = [{ for (int i : each(Vd)) Vd.woven(i) = Window(Vu, Vd, i / 2).dot(i % 2, Vv); }] in {
  defm : VMac2<"vdmpybus_dv", 0x190000e0, 0x190020e0, "Vdd.h = vdmpy(Vuu.ub,Rt.b)">;
  defm : VMac2<"vdmpyhb_dv",  0x19200080, 0x19202080, "Vdd.w = vdmpy(Vuu.h,Rt.b)">;
}

// A third tap has a weight of 1.
let Body = [{
  for (int i : each(Vd)) {
    const Window window(Vu, Vd, i / 2);
    Vd.woven(i) = window.dot(i % 2, Vv) + window[i % 2 + 2];
  }
}] in {
  defm : VMac2<"vtmpyb",   0x19000000, 0x19002000, "Vdd.h = vtmpy(Vuu.b,Rt.b)">;
  defm : VMac2<"vtmpybus", 0x19000020, 0x19002020, "Vdd.h = vtmpy(Vuu.ub,Rt.b)">;
  defm : VMac2<"vtmpyhb",  0x19a00080, 0x19002040, "Vdd.w = vtmpy(Vuu.h,Rt.b)">;
}

let Body = [{
  for (int i : each(Vd)) Vd.woven(i) = Window(Vu, Vd, i / 2).distance(i % 2, Vv);
}] in
  defm : VMac2<"vdsaduh", 0x190000a0, 0x19602000, "Vdd.uw = vdsad(Vuu.uh,Rt.uh)">;

let Body = [{
  for (int i : each(Vd)) {
    const Window window(Vu, Vd, i / 2);
    Vd.woven(i) = select(odd, window.dot(2 * (i % 2) + 1, Vv), window.dot(2 * (i % 2), Vv));
  }
}] in {
  defm : VMac2<"vrmpyubi",  0x19a000c0, 0x196020c0, "Vdd.uw = vrmpy(Vuu.ub,Rt.ub,#u1)">;
  defm : VMac2<"vrmpybusi", 0x19400080, 0x19402080, "Vdd.w = vrmpy(Vuu.ub,Rt.b,#u1)">;
}

let Body = [{
  for (int i : each(Vd)) {
    const Window window(Vu, Vd, i / 2);
    const int start = 2 * (i % 2);
    Vd.woven(i) = select(odd, window.distance(start + 1, Vv), window.distance(start, Vv));
  }
}] in
  defm : VMac2<"vrsadubi", 0x194000c0, 0x194020c0, "Vdd.uw = vrsad(Vuu.ub,Rt.ub,#u1)">;

//--- Piecewise polynomials: the top two bits of a lane choose a coefficient --------------------

def : Library<[{
  Int coefficient(const HvxOperand& table, Int x) {
    const Int piece = extract(x, 14, 2);
    return table.at(2 * holds(piece >> 1) + holds(piece & 1));
  }
}]>;

let Traits = ["kHvx", "kSlot2", "kMultiplier", "kTwoUnits"] in {
  let Body = [{ for (int i : each(Vd)) Vd[i] = coefficient(Vv, Vu[i]); }] in
    def : VMpy2<"vlut4", 0x19600080, "Vd.h = vlut4(Vu.uh,Rtt.h)">;
  let Body = [{
    for (int i : each(Vd)) Vd[i] = (2 * Vd[i] * Vu[i] + (coefficient(Vv, Vu[i]) << 15)) >> 16;
  }] in
    def : VMpy2<"vmpahhsat", 0x19802080, "Vx.h = vmpa(Vx.h,Vu.h,Rtt.h):sat">;
  let Body = [{
    for (int i : each(Vd)) Vd[i] = (Vd[i] * Vu[i] + (coefficient(Vv, Vu[i]) << 15)) >> 16;
  }] in
    def : VMpy2<"vmpauhuhsat", 0x198020a0, "Vx.h = vmpa(Vx.h,Vu.uh,Rtt.uh):sat">;
  let Body = [{
    for (int i : each(Vd)) Vd[i] = (Vd[i] * Vu[i] - (coefficient(Vv, Vu[i]) << 15)) >> 16;
  }] in
    def : VMpy2<"vmpsuhuhsat", 0x198020c0, "Vx.h = vmps(Vx.h,Vu.uh,Rtt.uh):sat">;
}
