// Major opcodes, constants and the layouts that several files share.

defvar SPECIAL = 0b000000;
defvar REGIMM = 0b000001;
defvar COP1 = 0b010001;
defvar COP2 = 0b010010;
defvar COP1X = 0b010011;
defvar SPECIAL2 = 0b011100;
defvar MSA = 0b011110;
defvar SPECIAL3 = 0b011111;

// Function codes of the DSP extension under SPECIAL3, each named for its first member.
defvar LX = 0b001010;
defvar ADDU_QB = 0b010000;
defvar CMPU_EQ_QB = 0b010001;
defvar ABSQ_S_PH = 0b010010;
defvar SHLL_QB = 0b010011;
defvar ADDUH_QB = 0b011000;
defvar DPA_W_PH = 0b110000;
defvar APPEND = 0b110001;
defvar EXTR_W = 0b111000;

foreach width = [1, 2, 3, 4, 5, 6, 8, 10, 16, 20] in
  def U#width : Unsigned<width>;
foreach width = [5, 6, 10, 16] in
  def S#width : Signed<width>;
def BranchOffset : Signed<16> { let Scale = 4; }
def JumpTarget : Unsigned<26> { let Scale = 4; }

class RdRsRt<string name, string unit, bits<6> major, bits<5> op, bits<6> funct, code body,
             Operand source = Word, Operand result = WordOut>
    : Instruction<name, unit, "{rd}, {rs}, {rt}",
                  (encoding major, source:$rs, source:$rt, result:$rd, op, funct), body>;

class RdRt<string name, string unit, bits<5> op, bits<6> funct, code body,
           Operand source = Word, Operand result = WordOut>
    : Instruction<name, unit, "{rd}, {rt}",
                  (encoding SPECIAL3, 0b00000, source:$rt, result:$rd, op, funct), body>;

class DspRdRsRt<string name, string unit, bits<5> op, bits<6> funct, code body>
    : RdRsRt<name, unit, SPECIAL3, op, funct, body>;

// Give the body's constants here, and not with `let Where`, which would drop the check of FR.
class MsaInstruction<string name, string unit, string syntax, dag layout, code body,
                     dag constants = (where)> : Instruction<name, unit, syntax, layout, body> {
  let Where = !con((where "require_msa()":$enabled), constants);
}
