// HVX: moves of lanes within and between vectors, and table look-ups.

let Body = [{
  const HvxOperand bytes = joined(Vu, Vv).as_bytes();
  for (int i : each(Vd.as_bytes())) Vd.as_bytes()[i] = bytes.at(i + (Rt & kLastByte));
}] in {
  def : VPermute<"valignb",  0x1b000000, "Vd = valign(Vu,Vv,Rt8)">;
  def : VPermute<"valignbi", 0x1e202000, "Vd = valign(Vu,Vv,#u3)">;
}

let Body = [{
  const HvxOperand bytes = joined(Vu, Vv).as_bytes();
  for (int i : each(Vd.as_bytes())) Vd.as_bytes()[i] = bytes.at(kLength + i - (Rt & kLastByte));
}] in {
  def : VPermute<"vlalignb",  0x1b000020, "Vd = vlalign(Vu,Vv,Rt8)">;
  def : VPermute<"vlalignbi", 0x1e602000, "Vd = vlalign(Vu,Vv,#u3)">;
}

let Body = [{
  for (int i : each(Vd.as_bytes())) Vd.as_bytes()[i] = Vu.as_bytes().at((i + Rt) & kLastByte);
}] in
  def : VPermute<"vror", 0x19600020, "Vd = vror(Vu,Rt)">;

//--- Fixed patterns ----------------------------------------------------------------------------

let Body = [{ for (int i : each(Vd)) Vd[i] = joined(Vu, Vv)[i]; }] in {
  def : VPermute<"vpackeb",      0x1fc00040, "Vd.b = vpacke(Vu.h,Vv.h)">;
  def : VPermute<"vpackeh",      0x1fc00060, "Vd.h = vpacke(Vu.w,Vv.w)">;
  def : VPermute<"vpackhb_sat",  0x1fc000c0, "Vd.b = vpack(Vu.h,Vv.h):sat">;
  def : VPermute<"vpackhub_sat", 0x1fc000a0, "Vd.ub = vpack(Vu.h,Vv.h):sat">;
  def : VPermute<"vpackwh_sat",  0x1fe00000, "Vd.h = vpack(Vu.w,Vv.w):sat">;
  def : VPermute<"vpackwuh_sat", 0x1fc000e0, "Vd.uh = vpack(Vu.w,Vv.w):sat">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = joined(Vu, Vv)[i] >> Vd.lane_bits(); }] in {
  def : VPermute<"vpackob", 0x1fe00020, "Vd.b = vpacko(Vu.h,Vv.h)">;
  def : VPermute<"vpackoh", 0x1fe00040, "Vd.h = vpacko(Vu.w,Vv.w)">;
}

let Body = [{ for (int i : each(Vu)) Vd[i] = Vu[i]; }] in {
  def : VPermute2<"vunpackb",  0x1e010040, "Vdd.h = vunpack(Vu.b)">;
  def : VPermute2<"vunpackh",  0x1e010060, "Vdd.w = vunpack(Vu.h)">;
  def : VPermute2<"vunpackub", 0x1e010000, "Vdd.uh = vunpack(Vu.ub)">;
  def : VPermute2<"vunpackuh", 0x1e010020, "Vdd.uw = vunpack(Vu.uh)">;
}
let Body = [{ for (int i : each(Vu)) Vd[i] = Vu[i] << Vu.lane_bits(); }] in {
  def : VPermute2<"vunpackob", 0x1e002000, "Vxx.h |= vunpacko(Vu.b)">;
  def : VPermute2<"vunpackoh", 0x1e002020, "Vxx.w |= vunpacko(Vu.h)">;
}

let Body = [{ for (int i : each(Vu)) Vd.woven(i) = Vu[i]; }] in {
  def : VAlu2<"vsb", 0x1e020060, "Vdd.h = vsxt(Vu.b)">;
  def : VAlu2<"vsh", 0x1e020080, "Vdd.w = vsxt(Vu.h)">;
  def : VAlu2<"vzb", 0x1e020020, "Vdd.uh = vzxt(Vu.ub)">;
  def : VAlu2<"vzh", 0x1e020040, "Vdd.uw = vzxt(Vu.uh)">;
}

let Body = [{ for (int i : each(Vd)) Vd[i] = (i % 2 ? Vu : Vv)[i & ~1]; }] in {
  def : VAlu<"vshuffeb", 0x1f400020, "Vd.b = vshuffe(Vu.b,Vv.b)">;
  def : VAlu<"vshufeh",  0x1f400060, "Vd.h = vshuffe(Vu.h,Vv.h)">;
}
let Body = [{ for (int i : each(Vd)) Vd[i] = (i % 2 ? Vu : Vv)[i | 1]; }] in {
  def : VAlu<"vshuffob", 0x1f400040, "Vd.b = vshuffo(Vu.b,Vv.b)">;
  def : VAlu<"vshufoh",  0x1f400080, "Vd.h = vshuffo(Vu.h,Vv.h)">;
}
let Body = [{
  for (int i : each(Vu)) {
    Vd.low()[i] = (i % 2 ? Vu : Vv)[i & ~1];
    Vd.high()[i] = (i % 2 ? Vu : Vv)[i | 1];
  }
}] in {
  def : VAlu2<"vshufoeb", 0x1f4000c0, "Vdd.b = vshuffoe(Vu.b,Vv.b)">;
  def : VAlu2<"vshufoeh", 0x1f4000a0, "Vdd.h = vshuffoe(Vu.h,Vv.h)">;
}
let Body = [{ for (int i : each(Qd)) Qd[i] = (i % 2 ? Qu : Qv)[i / 2]; }] in {
  def : VAlu2<"shuffeqh", 0x1e030018, "Qd.b = vshuffe(Qu.h,Qv.h)">;
  def : VAlu2<"shuffeqw", 0x1e03001c, "Qd.h = vshuffe(Qu.w,Qv.w)">;
}

// A shuffle interleaves the halves of a vector, and a deal undoes it.
let Body = [{ for (int i : each(Vd)) Vd[i] = Vu[i / 2 + i % 2 * Vu.count() / 2]; }] in {
  def : VPermute<"vshuffb", 0x1e020000, "Vd.b = vshuff(Vu.b)">;
  def : VPermute<"vshuffh", 0x1e0100e0, "Vd.h = vshuff(Vu.h)">;
}
let Body = [{ for (int i : each(Vu)) Vd[i / 2 + i % 2 * Vd.count() / 2] = Vu[i]; }] in {
  def : VPermute<"vdealb", 0x1e0000e0, "Vd.b = vdeal(Vu.b)">;
  def : VPermute<"vdealh", 0x1e0000c0, "Vd.h = vdeal(Vu.h)">;
}
let Body = [{
  constexpr int kQuarter = kLength / 4;
  for (int i : each(Vd)) {
    Vd[i] = (i < 2 * kQuarter ? Vv : Vu)[4 * (i % kQuarter) + 2 * (i / kQuarter % 2)];
  }
}] in
  def : VPermute<"vdealb4w", 0x1f2000e0, "Vd.b = vdeale(Vu.b,Vv.b)">;

//--- Networks ----------------------------------------------------------------------------------

def : Library<[{
  // Each stage of a network moves bytes by one power of two.
  enum class Distances { kRising, kFalling };
  constexpr int kStages = std::countr_zero(unsigned{kLength});
  constexpr int distance_of(int stage, Distances order) {
    return 1 << (order == Distances::kRising ? stage : kStages - 1 - stage);
  }

  std::vector<Int> bytes_in(const HvxOperand& vector) {
    std::vector<Int> bytes;
    for (int i = 0; i < vector.as_bytes().count(); ++i) bytes.push_back(vector.as_bytes()[i]);
    return bytes;
  }

  // A byte takes its partner's value if its control byte has the bit of that distance.
  void delta(const HvxOperand& Vd, const HvxOperand& Vu, const HvxOperand& Vv, Distances order) {
    const std::vector<Int> controls = bytes_in(Vv);
    std::vector<Int> bytes = bytes_in(Vu);
    for (int stage = 0; stage < kStages; ++stage) {
      const int distance = distance_of(stage, order);
      const std::vector<Int> before = bytes;
      for (int i : lanes(kLength, 1)) when (controls[i] & distance) bytes[i] = before[i ^ distance];
    }
    for (int i = 0; i < kLength; ++i) Vd.as_bytes()[i] = bytes[i];
  }

  // Each set bit of the control transposes 2 by 2 blocks of that many bytes.
  void transpose(const HvxOperand& to, const HvxOperand& from, Int control, Distances order) {
    std::vector<Int> bytes = bytes_in(from);
    for (int stage : lanes(kStages)) {
      const int distance = distance_of(stage, order);
      when (control & distance) {
        for (int i = 0; i < kLength; ++i) {
          if ((i & distance) == 0) std::swap(bytes[kLength + i], bytes[i + distance]);
        }
      }
    }
    for (int i = 0; i < 2 * kLength; ++i) to.as_bytes()[i] = bytes[i];
  }

  void transpose_in_place(const HvxOperand& Vy, const HvxOperand& Vx, Int Rt, Distances order) {
    forbid(same_register(Vy.first, Vx.first), "two writes of one register");
    transpose(joined(Vy, Vx), joined(Vy, Vx), Rt, order);
  }
}]>;

let Body = [{ delta(Vd, Vu, Vv, Distances::kFalling); }] in
  def : VPermute<"vdelta", 0x1f200020, "Vd = vdelta(Vu,Vv)">;
let Body = [{ delta(Vd, Vu, Vv, Distances::kRising); }] in
  def : VPermute<"vrdelta", 0x1f200060, "Vd = vrdelta(Vu,Vv)">;

let Body = [{ transpose(Vd, joined(Vu, Vv), Rt, Distances::kRising); }] in
  def : VPermute2<"vshuffvdd", 0x1b002060, "Vdd = vshuff(Vu,Vv,Rt8)">;
let Body = [{ transpose(Vd, joined(Vu, Vv), Rt, Distances::kFalling); }] in
  def : VPermute2<"vdealvdd", 0x1b002080, "Vdd = vdeal(Vu,Vv,Rt8)">;
let Body = [{ transpose_in_place(Vy, Vd, Rt, Distances::kRising); }] in
  def : VPermute2<"vshuff", 0x19e02020, "vshuff(Vy,Vx,Rt)">;
let Body = [{ transpose_in_place(Vy, Vd, Rt, Distances::kFalling); }] in
  def : VPermute2<"vdeal", 0x19e02040, "vdeal(Vy,Vx,Rt)">;

//--- Tables ------------------------------------------------------------------------------------

def : Library<[{
  // A table of 256 entries is looked up a segment at a time, with 0 for an index outside it. Each
  // 64 bytes of a vector hold one segment in their even lanes, and another in their odd lanes.
  [[gnu::noinline]] Int table_entry(const HvxOperand& table, Int index, Int choice, bool matches) {
    const int entries = 256 / table.lane_bits();
    const Int first = (choice * entries) & 255, entry = first + (index & (entries - 1));
    const Int is_odd = extract(choice, kLength / 128, 1);
    const Int value = table.at((2 * entry + is_odd) & (table.count() - 1));
    return matches ? pick(holds(zext(index, 8) == entry), value, 0) : value;
  }
}]>;

let Body = [{ for (int i : each(Vu)) Vd[i] = table_entry(Vv, Vu[i], Rt, Matches); }] in {
  def : VPermute<"vlutvvb",         0x1b002020, "Vd.b = vlut32(Vu.b,Vv.b,Rt8)">;
  def : VPermute<"vlutvvbi",        0x1e200000, "Vd.b = vlut32(Vu.b,Vv.b,#u3)">;
  def : VPermute<"vlutvvb_nm",      0x18000060, "Vd.b = vlut32(Vu.b,Vv.b,Rt8):nomatch">;
  def : VPermute2<"vlutvvb_oracc",  0x1b0020a0, "Vx.b |= vlut32(Vu.b,Vv.b,Rt8)">;
  def : VPermute2<"vlutvvb_oracci", 0x1cc02000, "Vx.b |= vlut32(Vu.b,Vv.b,#u3)">;
}
let Body = [{ for (int i : each(Vu)) Vd.woven(i) = table_entry(Vv, Vu[i], Rt, Matches); }] in {
  def : VPermute2<"vlutvwh",        0x1b0020c0, "Vdd.h = vlut16(Vu.b,Vv.h,Rt8)">;
  def : VPermute2<"vlutvwhi",       0x1e600000, "Vdd.h = vlut16(Vu.b,Vv.h,#u3)">;
  def : VPermute2<"vlutvwh_nm",     0x18000080, "Vdd.h = vlut16(Vu.b,Vv.h,Rt8):nomatch">;
  def : VPermute2<"vlutvwh_oracc",  0x1b0020e0, "Vxx.h |= vlut16(Vu.b,Vv.h,Rt8)">;
  def : VPermute2<"vlutvwh_oracci", 0x1ce02000, "Vxx.h |= vlut16(Vu.b,Vv.h,#u3)">;
}
