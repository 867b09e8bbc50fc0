// What the FPU does without computing: moves, control registers, loads, stores and branches.

foreach f = [FmtS, FmtD] in {
  def : FpuUnary<"mov" # f.Suffix, f, "fpu_move", 0b000110, [{ fd = fs; }]>;

  foreach truth = [0b0, 0b1] in {
    def : FpuInstruction<!if(truth{0}, "movt", "movf") # f.Suffix, "fpu_move", "{fd}, {fs}, {cc}",
                         (encoding COP1, f.Code, Fcc:$cc, 0b0, truth, f.In:$fs, f.Out:$fd,
                                   0b010001),
                         [{ fd.write(fs, holds(cc == Truth)); }], f,
                         (where !cast<int>(truth):$Truth)>;
    def : FpuInstruction<!if(truth{0}, "movn", "movz") # f.Suffix, "fpu_move", "{fd}, {fs}, {rt}",
                         (encoding COP1, f.Code, Gpr:$rt, f.In:$fs, f.Out:$fd, 0b01001, truth),
                         [{ fd.write(fs, holds((rt != 0) == Truth)); }], f,
                         (where !cast<int>(truth):$Truth)>;
  }
}

foreach truth = [0b0, 0b1] in {
  defvar letter = !if(truth{0}, "t", "f");
  let Where = (where !cast<int>(truth):$Truth) in
  def : Instruction<"mov" # letter, "fpu_move", "{rd}, {rs}, {cc}",
                    (encoding SPECIAL, Gpr:$rs, Fcc:$cc, 0b0, truth, GprOut:$rd, 0b00000, 0b000001),
                    [{ when (cc == Truth) rd = rs; }]>;

  foreach likely = [0b0, 0b1] in
    let Unit = "fpu_branch" in
    def : Branch<"bc1" # letter # !if(likely{0}, "l", ""), "{cc}, {offset}",
                 (encoding COP1, 0b01000, Fcc:$cc, likely, truth, BranchOffset:$offset),
                 !if(truth{0}, "cc == 1", "cc == 0"), !eq(likely, 1)>;
}

class FpuMove<string name, bits<5> op, Operand gpr, Operand fpu, FpuFormat f, code body>
    : FpuInstruction<name, "fpu_move", "{rt}, {fs}",
                     (encoding COP1, op, gpr:$rt, fpu:$fs, 0b00000000000), body, f>;

// mfhc1 names its source as a result is named, since the low word is not read.
def : FpuMove<"mfc1",  0b00000, GprOut, FmtS.In,  FmtS, [{ rt = fs.low().s(); }]>;
def : FpuMove<"mfhc1", 0b00011, GprOut, FmtD.Out, FmtD, [{ rt = fs.high().s(); }]>;
def : FpuMove<"mtc1",  0b00100, Low,    FmtS.Out, FmtS, [{ fs = rt; }]>;
def : FpuMove<"mthc1", 0b00111, Low,    FmtD.Out, FmtD, [{ fs.write_high(rt); }]>;
if Is64 then {
  def : FpuMove<"dmfc1", 0b00001, GprOut, FmtD.In,  FmtD, [{ rt = fs.value(); }]>;
  def : FpuMove<"dmtc1", 0b00101, Gpr,    FmtD.Out, FmtD, [{ fs = rt; }]>;
}

// FCCR, FEXR and FENR are parts of FCSR.
def : Library<[{
  constexpr int kFir = 0, kFccr = 25, kFexr = 26, kFenr = 28, kFcsr = 31;
  constexpr int kCauseAndFlags = 0x3f07c, kEnablesAndMode = 0xf83;

  // FIR says: 64-bit registers; the formats L, W, D and S; and IEEE 754-2008.
  Int read_fpu_control(Int number) {
    Int value = 0x00f30000;
    guard (number == kFccr) value = (fcsr.bits(31, 25) << 1) | fcsr[23];
    guard (number == kFexr) value = (fcsr.bits(17, 12) << 12) | (fcsr.bits(6, 2) << 2);
    guard (number == kFenr) value = (fcsr.bits(11, 7) << 7) | (fcsr[24] << 2) | fcsr.bits(1, 0);
    guard (number == kFcsr) value = fcsr;
    return value;
  }

  void write_fpu_control(Int number, Int value) {
    Int after = fcsr;
    const auto part = [&](int which, Int defined, Int changed, Int placed) {
      guard (number == which) {
        forbid((value & ~defined) != 0, "a reserved bit of an FPU control register is set");
        after = merge(changed, placed, after);
      }
    };
    part(kFccr, 0xff, 0xfe800000, (extract(value, 1, 7) << 25) | (zext(value, 1) << 23));
    part(kFexr, kCauseAndFlags, kCauseAndFlags, value);
    part(kFenr, kEnablesAndMode | 4, kEnablesAndMode | 1 << 24, value | extract(value, 2, 1) << 24);
    part(kFcsr, 0xff8fffff, 0xff83ffff, value);
    FloatStatus{fcsr}.write(after);
  }
}]>;

defvar WritableControls = [Form<"FCCR", 25, ["$25"]>, Form<"FEXR", 26, ["$26"]>,
                           Form<"FENR", 28, ["$28"]>, Form<"FCSR", 31, ["$31"]>];
def FpuControl : Operand<5> { let Forms = [Form<"FIR", 0, ["$0"]>] # WritableControls; }
def FpuControlOut : Operand<5> { let Forms = WritableControls; }

def : FpuMove<"cfc1", 0b00010, WordOut, FpuControl, FmtS, [{ rt = read_fpu_control(fs); }]>;
def : FpuMove<"ctc1", 0b00110, Low, FpuControlOut, FmtS, [{ write_fpu_control(fs, rt.u()); }]>;

defvar FpuLoad = [{ ft = load_unsigned(address, ft.bits / 8); }];
defvar FpuStore = [{ store(aligned(address, ft.bits / 8), ft.bits / 8, ft); }];

class FpuAccess<string name, bits<6> major, FpuFormat f, bit stores>
    : FpuInstruction<name, "fpu_memory", "{ft}, {offset}({base})",
                     (encoding major, Gpr:$base, !if(stores, f.In, f.Out):$ft, S16:$offset),
                     !if(stores, FpuStore, FpuLoad), f,
                     (where "zext(base + offset, kXlen)":$address)>;

def : FpuAccess<"lwc1", 0b110001, FmtS, false>;
def : FpuAccess<"ldc1", 0b110101, FmtD, false>;
def : FpuAccess<"swc1", 0b111001, FmtS, true>;
def : FpuAccess<"sdc1", 0b111101, FmtD, true>;

multiclass FpuIndexed<string letter, FpuFormat f, bits<3> op, code load = FpuLoad,
                      code store = FpuStore> {
  defvar address = (where "zext(base + index, kXlen)":$address);
  def : FpuInstruction<"l" # letter # "xc1", "fpu_memory", "{ft}, {index}({base})",
                       (encoding COP1X, Gpr:$base, Gpr:$index, 0b00000, f.Out:$ft, 0b000, op),
                       load, f, address>;
  def : FpuInstruction<"s" # letter # "xc1", "fpu_memory", "{ft}, {index}({base})",
                       (encoding COP1X, Gpr:$base, Gpr:$index, f.In:$ft, 0b00000, 0b001, op),
                       store, f, address>;
}

defm : FpuIndexed<"w", FmtS, 0b000>;
defm : FpuIndexed<"d", FmtD, 0b001>;
// These drop the low bits of the address. Like the L format, they need FR=1.
defm : FpuIndexed<"u", FmtL, 0b101, [{ ft = load(address - byte_offset(address, 8), 8); }],
                  [{ store(address - byte_offset(address, 8), 8, ft); }]>;
