// SOPK: one register and a 16-bit constant.

class Sopk<string name, string unit, bits<5> op, Operand register, code body>
    : Instruction<name, unit, "{d}, {k}", (encoding 0b1011, op, register:$d, Constant16:$k), body>;

def : Sopk<"s_movk_i32",  "move", 0, B32.Out, [{ d = sext(k, 16); }]>;
def : Sopk<"s_cmovk_i32", "move", 2, B32.Out, [{ when (scc) d = sext(k, 16); }]>;

foreach relation = Relations in {
  defvar body = [{ scc = result; }];
  let Where = (where "d.s()":$a, "sext(k, 16)":$b, relation.Test:$result) in
  def : Sopk<"s_cmpk_" # relation.Name # "_i32", "compare", !add(3, relation.Index), B32.In, body>;
  let Where = (where "d":$a, "k":$b, relation.Test:$result) in
  def : Sopk<"s_cmpk_" # relation.Name # "_u32", "compare", !add(9, relation.Index), B32.In, body>;
}

def : Sopk<"s_addk_i32", "add", 15, B32.In, [{
  const Int sum = d.s() + sext(k, 16);
  d = sum;
  scc = overflows<32>(sum);
}]>;

def : Sopk<"s_mulk_i32", "multiply", 16, B32.In, [{ d = d.s() * sext(k, 16); }]>;

def : Sopk<"s_cbranch_i_fork", "fork", 17, B64.In, [{ fork(d, branch_target(k)); }]>;

def : Library<[{
  // The constant of s_getreg and s_setreg: a field of a hardware register.
  struct HardwareField {
    enum { kMode = 1, kStatus = 2, kTrapStatus = 3 };
    Int id, offset, mask;
    explicit HardwareField(Int k)
        : id(extract(k, 0, 6)), offset(extract(k, 6, 5)),
          mask(ones(extract(k, 11, 5) + 1) << offset) {}
  };

  void set_hardware_field(const HardwareField& field, Int value) {
    constexpr int kStickyExceptions = 0x1ff;
    when (field.id == field.kMode) mode.assign(value << field.offset, field.mask);
    when (field.id == field.kTrapStatus) {
      trapsts.assign(value << field.offset, field.mask & kStickyExceptions);
      unspecified(trapsts, field.mask & ~kStickyExceptions);
    }
  }
}]>;

def : Sopk<"s_getreg_b32", "hardware", 18, B32.Out, [{
  const HardwareField field(k);
  Int value = 0;
  Int known = -1;
  when (field.id == 0 || field.id > field.kTrapStatus) known = 0;
  when (field.id == field.kMode) value = mode;
  when (field.id == field.kTrapStatus) value = trapsts;
  when (field.id == field.kStatus) {
    value = scc | (holds(exec == 0) << 9) | (holds(vcc == 0) << 10);
    known = 0x601;
  }
  d = (value & field.mask) >> field.offset;
  unspecified(d, (zext(~known, 32) & field.mask) >> field.offset);
}]>;

let Syntax = "{k}, {d}" in
def : Sopk<"s_setreg_b32", "hardware", 19, B32.In, [{ set_hardware_field(HardwareField(k), d); }]>;

def : Instruction<"s_setreg_imm32_b32", "hardware", "{k}, {value}",
                  (encoding Constant32:$value, 0b1011, 0b10101, 0b0000000, Constant16:$k),
                  [{ set_hardware_field(HardwareField(k), value); }]>;
