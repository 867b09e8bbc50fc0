// The controls of the MSA integer unit.
package mips_msa_pkg;
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;

  typedef logic [127:0] msa_vector_t;

  typedef enum logic [2:0] {
    MsaAlu,
    MsaBits,
    MsaCount,
    MsaMultiply,
    MsaDivide,
    MsaPermute
  } msa_unit_e;

  // The operand that joins ws and wd in the bit unit: wt itself, or something shifted by wt.
  typedef enum logic [2:0] {
    PatternWt,
    PatternWs,
    PatternBottom,     // 00...01
    PatternAboveOne,   // 11...10
    PatternOnes,       // 11...11
    PatternBelowTop    // 01...11
  } msa_pattern_e;

  typedef enum logic [3:0] {
    BitsPattern,
    BitsAnd,
    BitsOr,
    BitsNor,
    BitsXor,
    BitsClear,
    BitsMoveIfSet,    // ws where the pattern is set, and wd elsewhere.
    BitsMoveIfClear,
    BitsSelect,       // The pattern where wd is set, and ws elsewhere.
    BitsLimit         // Saturates ws to the bits that the pattern leaves clear.
  } msa_bits_op_e;

  typedef struct packed {
    msa_bits_op_e op;
    msa_pattern_e pattern;
    logic         left;
    logic         round;
  } msa_bits_t;

  typedef enum logic [3:0] {
    PermuteMove,
    PermuteInterleaveParity,  // The even or the odd elements of both.
    PermuteInterleaveHalf,    // The right or the left half of both.
    PermutePack,
    PermuteShuffle,
    PermuteLookUp,
    PermuteSlide,
    PermuteInsert,
    PermuteSplat,
    PermuteCopy
  } msa_permute_op_e;

  typedef struct packed {
    msa_permute_op_e op;
    logic            upper;     // The odd elements, or the left half.
    logic            from_gpr;  // The GPR stands in for ws.
  } msa_permute_t;

  typedef struct packed {
    logic legal;
    logic writes_gpr;       // The one in bits 10:6. Otherwise it writes wd.
    logic reads_gpr;
    logic gpr_is_wt_field;  // Bits 20:16, for an element number. Otherwise bits 15:11.

    msa_unit_e         unit;
    lane_e             lane;
    logic              is_signed;
    logic              uses_immediate;  // In every lane of wt.
    logic signed [9:0] immediate;

    vector_alu_t  alu;
    logic         horizontal;  // The ALU takes the odd elements of ws and the even ones of wt.
    msa_bits_t    bits;
    logic         count_leading;
    logic         count_inverted;
    vector_mac_t  mac;
    logic         remainder;
    msa_permute_t permute;
  } msa_decoded_t;

endpackage
