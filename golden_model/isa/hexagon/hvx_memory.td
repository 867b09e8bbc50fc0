// HVX: loads, stores, scatters and gathers.

defvar AccessFields = [
  HvxField<"Vd", "Vd", 0, "result">,
  HvxField<"Vs", "Vs", 0, "vector">,
  HvxField<"Qv", "Qv", 11, "predicate">,
  FixedField<"Os", "Os", 0, Os>,
  FixedField<"Rt", "base", 16, Rt>,
  FixedField<"Rx", "base", 16, Base>,
  FixedField<"Mu", "Mu", 13, Mu>,
  FixedField<"s4", "offset", 8, s4>,
  FixedField<"s3", "offset", 8, Signed<3>>,
  FixedField<"Pv", "condition", 11, IfTrue, ["!Pv"]>,
  FixedField<"!Pv", "condition", 11, IfFalse>,
];

defvar AnyLoad = ["kLoad", "kSlot0", "kSlot1", "kNoStoreInSlot1"];
defvar VectorLoad = AnyLoad # ["kAnyUnit"];
defvar CurrentLoad = VectorLoad # ["kCurrent"];
defvar TemporaryLoad = AnyLoad # ["kTemporary"];
defvar UnalignedLoad = ["kLoad", "kSlot0", "kUnaligned", "kPermuter"];
defvar NewVectorStore = ["kStore", "kSlot0"];
defvar VectorStore = NewVectorStore # ["kAnyUnit"];
defvar UnalignedStore = NewVectorStore # ["kUnaligned", "kPermuter"];

class VectorAddressing<string suffix, int opcode, string text, string address, string step> {
  string Suffix = suffix;
  int Opcode = opcode;
  string Text = text;
  dag Where = (where address:$address, step:$step, !ne(step, "0"):$Increments);
}
defvar VectorAddressings = [
  VectorAddressing<"_ai",  0x28000000, "(Rt+#s4)",  "base + offset * kLength", "0">,
  VectorAddressing<"_pi",  0x29000000, "(Rx++#s3)", "base", "offset * kLength">,
  VectorAddressing<"_ppu", 0x2b000000, "(Rx++Mu)",  "base", "Mu">,
];

// Each addressing mode of one access. In `syntax`, @ stands for the address.
multiclass VectorAccess<string name, int opcode, string syntax, string unit, list<string> traits> {
  defvar runs = !if(Has<syntax, "Pv">.Value, "holds(condition)", "1");
  foreach mode = VectorAddressings in
    def : Hvx<name # mode.Suffix, !or(mode.Opcode, opcode), !subst("@", mode.Text, syntax), unit,
              traits, AccessFields> {
      let Where = !con(mode.Where, (where runs:$runs));
    }
}

// And with a scalar condition of either sense. `opcodes` are those of the three.
multiclass ConditionalVectorAccess<string name, list<int> opcodes, string syntax, string unit,
                                   list<string> traits> {
  defm : VectorAccess<name, opcodes[0], syntax, unit, traits>;
  defm : VectorAccess<name # "_pred", opcodes[1], "if (Pv) " # syntax, unit, traits>;
  defm : VectorAccess<name # "_npred", opcodes[2], "if (!Pv) " # syntax, unit, traits>;
}

def : Library<[{
  Int aligned_vector(Int address) {
    holds((address & kLastByte) == 0);
    return address & ~kLastByte;
  }

  struct NewVector {
    Reg vector;
    Int is_gathered;
    Int is_temporary;
  };

  enum Destination { kRegister = 1, kPacket = 2 };

  [[gnu::noinline]] void load_vector(const HvxOperand& Vd, Int address, int destinations) {
    const Int start = aligned_vector(address);
    for (int i = 0; i < kLength / 8; ++i) {
      const Int value = load(start + 8 * i, 8);
      if (destinations & kRegister) Vd.first.lane(i, 64) = value;
      if (destinations & kPacket) forward(Vd.first.lane(i, 64), value);
    }
  }

  [[gnu::noinline]] void store_vector(const Reg& Vs, Int address, Int is_new) {
    const Int start = aligned_vector(address);
    for (int i = 0; i < kLength / 4; ++i) {
      guard (is_new) store(start + 4 * i, 4, newest(Vs.uw(i)));
      guard (!is_new) store(start + 4 * i, 4, Vs.uw(i));
    }
  }
}]>;

// Bit 22 is the hint :nt.
foreach nt = [0, 1] in {
  defvar stem = !if(nt, "32b_nt", "32b");
  defvar memory = !if(nt, "vmem@:nt", "vmem@");
  defvar hint = !shl(nt, 22);
  defvar ifs = !or(hint, 0x800000);  // Bit 23 marks a condition.

  let Body = [{
    guard (runs) load_vector(Vd, address, kRegister);
    if (Increments) guard (runs) base = base + step;
  }] in
    defm : ConditionalVectorAccess<"vL" # stem,
                                   [hint, !or(ifs, 0x40), !or(ifs, 0x60)],
                                   "Vd = " # memory, "hvx_load", VectorLoad>;
  let Body = [{
    guard (runs) load_vector(Vd, address, kRegister | kPacket);
    if (Increments) guard (runs) base = base + step;
  }] in
    defm : ConditionalVectorAccess<"vL" # stem # "_cur",
                                   [!or(hint, 0x20), !or(ifs, 0x80), !or(ifs, 0xa0)],
                                   "Vd.cur = " # memory, "hvx_load", CurrentLoad>;
  let Body = [{
    guard (runs) load_vector(Vd, address, kPacket);
    if (Increments) guard (runs) base = base + step;
  }] in
    defm : ConditionalVectorAccess<"vL" # stem # "_tmp",
                                   [!or(hint, 0x40), !or(ifs, 0xc0), !or(ifs, 0xe0)],
                                   "Vd.tmp = " # memory, "hvx_load", TemporaryLoad>;

  defvar store = !or(hint, 0x200000);
  defvar conditionalStore = !or(ifs, 0x200000);
  let Body = [{
    guard (runs) store_vector(Vs.first, address, false);
    if (Increments) guard (runs) base = base + step;
  }] in
    defm : ConditionalVectorAccess<"vS" # stem,
                                   [store, conditionalStore, !or(conditionalStore, 0x20)],
                                   memory # " = Vs", "hvx_store", VectorStore>;

  // A gather does its own storing, since it alone knows which bytes it has.
  defvar newStore = !or(conditionalStore, !shl(nt, 4));
  let Body = [{
    guard (runs && !Os.is_gathered) store_vector(Os.vector, address, !Os.is_temporary);
    if (Increments) guard (runs) base = base + step;
  }] in
    defm : ConditionalVectorAccess<"vS" # stem # "_new",
                                   [!or(store, 0x20), !or(newStore, 0x40), !or(newStore, 0x68)],
                                   memory # " = Os.new", "hvx_store", NewVectorStore>;

  let Body = [{
    const Int start = aligned_vector(address);
    for (int i : each(Vs.as_bytes())) when (Qv.as_bytes()[i]) store(start + i, 1, Vs.as_bytes()[i]);
    if (Increments) base = base + step;
  }] in {
    defm : VectorAccess<"vS" # stem # "_qpred", ifs, "if (Qv) " # memory # " = Vs",
                        "hvx_store", VectorStore>;
    defm : VectorAccess<"vS" # stem # "_nqpred", !or(ifs, 0x20),
                        "if (!Qv) " # memory # " = Vs", "hvx_store", VectorStore>;
  }
}

// These go byte by byte, so that the address wraps.
let Body = [{
  byte_offset(address, 8);
  for (int i : each(Vd.as_bytes())) Vd.as_bytes()[i] = load(address + i, 1);
  if (Increments) base = base + step;
}] in
  defm : VectorAccess<"vL32Ub", 0xe0, "Vd = vmemu@", "hvx_load", UnalignedLoad>;

let Body = [{
  guard (runs) {
    byte_offset(address, 8);
    for (int i : each(Vs.as_bytes())) store(address + i, 1, Vs.as_bytes()[i]);
    if (Increments) base = base + step;
  }
}] in
  defm : ConditionalVectorAccess<"vS32Ub", [0x2000e0, 0xa000c0, 0xa000e0], "vmemu@ = Vs",
                                 "hvx_store", UnalignedStore>;

let Body = [{ if (Increments) base = base + step; }] in
  defm : VectorAccess<"vS32b_srls", 0x200028, "vmem@:scatter_release", "hvx_store", NewVectorStore>;

//--- Scatter and gather ------------------------------------------------------------------------

def : Library<[{
  struct Region {
    Int start;
    Int last;  // The offset of its last byte.
    const HvxOperand& offsets;
    int size;  // Of an element.

    Region(Int base, Int limit, const HvxOperand& offsets, int size)
        : start(base & ~(size - 1)), last(zext(limit, 32) | (size - 1)), offsets(offsets),
          size(size) {}

    Int offset(int i) const {
      return zext(offsets.registers == 2 ? offsets.woven(i) : offsets[i], offsets.lane_bits());
    }

    // Calls visit(i, address) for each byte i of the data that takes part.
    template <class Visit>
    void for_each_byte(const HvxOperand* mask, Visit visit) const {
      for (int i : lanes(kLength, 4)) {
        const Int place = offset(i / size) + i % size;
        when (place <= last) {
          guard (mask != nullptr ? holds(mask->as_bytes()[i]) : 1) visit(i, start + place);
        }
      }
    }
  };

  void scatter(const Region& region, const HvxOperand& Vs, const HvxOperand* mask) {
    holds(region.offset(0) == region.offset(1));
    region.for_each_byte(mask, [&](int i, Int address) { store(address, 1, Vs.as_bytes()[i]); });
  }

  [[gnu::noinline]] void scatter_sum(const Region& region, const HvxOperand& Vs) {
    holds(region.offset(0) == region.offset(1));
    std::vector<Int> offsets, addends;
    for (int i : lanes(kLength / region.size, 1)) {
      offsets.push_back(region.offset(i) & ~(region.size - 1));
      addends.push_back(Vs.first.lane(i, 8 * region.size));
      when (offsets[i] <= region.last) {
        const Int address = region.start + offsets[i];
        Int sum = load(address, region.size);
        forbid(sum != load_after_stores(address, region.size),
               "a scatter adds to what its packet stores");
        for (int j = 0; j <= i; ++j) sum += pick(offsets[j] == offsets[i], addends[j], 0);
        store(address, region.size, sum);
      }
    }
  }

  // The packet tells a gather about the store that names it: see hvx_packet.hpp.
  [[gnu::noinline]] void gather(const Region& region, const HvxOperand* mask, Int word) {
    const Int store_word = extract(word, 64, 32);
    const auto bits = [&](int msb, int lsb) { return extract(store_word, lsb, msb - lsb + 1); };
    const Int offset = pick(bits(24, 24), 0, sext((bits(13, 13) << 3) | bits(10, 8), 4));
    const Int to = (r[bits(20, 16)] + offset * kLength) & ~kLastByte;
    Int runs = 1;
    guard (bits(23, 23)) runs = p[bits(12, 11)][0] != bits(5, 5);
    guard (runs) {
      region.for_each_byte(mask, [&](int i, Int address) { store(to + i, 1, load(address, 1)); });
    }
  }
}]>;

class RegionFields<int offsets> {
  list<HvxField> Fields = [
    HvxField<"Vvv", "Vv", offsets, "pair">,
    HvxField<"Vv", "Vv", offsets, "vector", ["Vvv"]>,
    HvxField<"Vw", "Vs", 0, "vector">,
    FixedField<"Rt", "Rt", 16, Rt>,
    FixedField<"Mu", "Mu", 13, Mu>,
    HvxField<"Qs", "Qs", 5, "predicate">,
  ];
}

// `shape` numbers the kinds of element and offset in the encodings.
multiclass ScatterAndGather<string suffix, int shape, string offsets, string t, int maskedScatter> {
  defvar region = "(Rt,Mu," # offsets # ")." # t;
  defvar gather = "vtmp." # t # " = vgather" # region;
  defvar gatherOpcode = !or(0x2f000000, !shl(shape, 8));
  defvar units = !if(!eq(shape, 2), ["kTwoUnits"], []<string>);
  defvar gathering = VectorLoad # ["kGather"] # units;
  defvar scatter = "vscatter" # region;
  defvar scatterOpcode = !or(0x2f200000, !shl(shape, 5));
  defvar scattering = VectorStore # units;
  defvar gatherFields = RegionFields<0>.Fields;
  defvar scatterFields = RegionFields<8>.Fields;

  let Where = (where !if(!eq(t, "w"), 4, 2):$Size) in {
    let Body = [{ gather(Region(Rt, Mu, Vv, Size), nullptr, word); }] in
      def : Hvx<"vgatherm" # suffix, gatherOpcode, gather, "hvx_store", gathering, gatherFields>;
    let Body = [{ gather(Region(Rt, Mu, Vv, Size), &Qs, word); }] in
      def : Hvx<"vgatherm" # suffix # "q", !or(gatherOpcode, 0x400), "if (Qs) " # gather,
                "hvx_store", gathering, gatherFields>;
    let Body = [{ scatter(Region(Rt, Mu, Vv, Size), Vs, nullptr); }] in
      def : Hvx<"vscatterm" # suffix, scatterOpcode, scatter # " = Vw", "hvx_store", scattering,
                scatterFields>;
    let Body = [{ scatter(Region(Rt, Mu, Vv, Size), Vs, &Qs); }] in
      def : Hvx<"vscatterm" # suffix # "q", maskedScatter, "if (Qs) " # scatter # " = Vw",
                "hvx_store", scattering, scatterFields>;
    let Body = [{ scatter_sum(Region(Rt, Mu, Vv, Size), Vs); }] in
      def : Hvx<"vscatterm" # suffix # "_add", !or(scatterOpcode, 0x80), scatter # " += Vw",
                "hvx_store", scattering, scatterFields>;
  }
}
defm : ScatterAndGather<"w",  0, "Vv.w",  "w", 0x2f800000>;
defm : ScatterAndGather<"h",  1, "Vv.h",  "h", 0x2f800080>;
defm : ScatterAndGather<"hw", 2, "Vvv.w", "h", 0x2fa00000>;
