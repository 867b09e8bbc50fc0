// Builds the rows of the MSA decode table: one function for each kind of work.
package mips_msa_decode_pkg;
  import assay_vector_pkg::*;
  import mips_msa_pkg::*;

  typedef logic [9:0] msa_mode_t;

  localparam msa_mode_t Plain = '0;
  localparam msa_mode_t Signed = 10'b1 << 0;
  localparam msa_mode_t Subtract = 10'b1 << 1;
  localparam msa_mode_t Round = 10'b1 << 2;
  localparam msa_mode_t Magnitudes = 10'b1 << 3;
  localparam msa_mode_t Accumulate = 10'b1 << 4;
  localparam msa_mode_t Less = 10'b1 << 5;
  localparam msa_mode_t Equal = 10'b1 << 6;
  localparam msa_mode_t Greater = 10'b1 << 7;
  localparam msa_mode_t SignedLimits = 10'b1 << 8;
  localparam msa_mode_t SignedSubtrahend = 10'b1 << 9;

  function automatic logic has(msa_mode_t mode, msa_mode_t any);
    return (mode & any) != '0;
  endfunction

  // What the table says about a family of instructions. Each unit reads `op` as its own type.
  typedef struct packed {
    logic         legal;
    msa_unit_e    unit;
    logic [3:0]   op;
    msa_pattern_e pattern;
    msa_mode_t    mode;
  } msa_row_t;

  // Modes of the units that have no use for the conditions.
  localparam msa_mode_t Left = Less;
  localparam msa_mode_t Upper = Less;
  localparam msa_mode_t Leading = Less;
  localparam msa_mode_t Remainder = Less;
  localparam msa_mode_t Inverted = Equal;
  localparam msa_mode_t GprIsData = Equal;
  localparam msa_mode_t GprIsNumber = Greater;

  function automatic msa_row_t make_row(msa_unit_e unit, logic [3:0] op, msa_mode_t mode,
                                        msa_pattern_e pattern = PatternWt);
    return '{legal: 1'b1, unit: unit, op: op, pattern: pattern, mode: mode};
  endfunction

  function automatic msa_row_t alu(vector_alu_op_e op, msa_mode_t mode = Plain);
    return make_row(MsaAlu, 4'(op), mode);
  endfunction

  function automatic msa_row_t compare(msa_mode_t mode);
    return alu(VectorCompare, mode | Subtract);
  endfunction

  function automatic msa_row_t pick(msa_mode_t mode);
    return alu(VectorPick, mode | Subtract);
  endfunction

  function automatic msa_row_t bitwise(msa_bits_op_e op);
    return make_row(MsaBits, op, Plain);
  endfunction

  function automatic msa_row_t shift(msa_mode_t mode);
    return make_row(MsaBits, BitsPattern, mode, PatternWs);
  endfunction

  function automatic msa_row_t field(msa_bits_op_e op, msa_pattern_e pattern, msa_mode_t mode);
    return make_row(MsaBits, op, mode, pattern);
  endfunction

  function automatic msa_row_t count(msa_mode_t mode);
    return make_row(MsaCount, '0, mode);
  endfunction

  function automatic msa_row_t multiply(vector_mac_op_e op, msa_mode_t mode);
    return make_row(MsaMultiply, 4'(op), mode);
  endfunction

  function automatic msa_row_t divide(msa_mode_t mode);
    return make_row(MsaDivide, '0, mode);
  endfunction

  function automatic msa_row_t permute(msa_permute_op_e op, msa_mode_t mode = Plain);
    return make_row(MsaPermute, op, mode);
  endfunction

endpackage
