// Builds the words that halves of duplexes and compounds stand for. Their parse bits are 0.
package hexagon_encode_pkg;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;

  // A half names r0-r7 and r16-r23, or the pairs among them.

  function automatic gpr_t short_gpr(logic [3:0] field);
    return {field[3], 1'b0, field[2:0]};
  endfunction

  function automatic gpr_t short_pair(logic [2:0] field);
    return short_gpr({field, 1'b0});
  endfunction

  // Arithmetic.

  typedef enum logic [2:0] {
    Transfer       = 3'b011,
    SignExtendByte = 3'b101,
    ZeroExtendHalf = 3'b110,
    SignExtendHalf = 3'b111
  } unary_e;

  function automatic word_t unary(unary_e operation, gpr_t d, gpr_t s);
    return {8'b0111_0000, operation, s, 11'b0, d};
  endfunction

  function automatic word_t add(gpr_t d, gpr_t s, gpr_t t);
    return {11'b1111_0011_000, s, 3'b0, t, 3'b0, d};
  endfunction

  function automatic word_t add_immediate(gpr_t d, gpr_t s, logic [15:0] value);
    return {4'b1011, value[15:9], s, 2'b0, value[8:0], d};
  endfunction

  function automatic word_t and_immediate(gpr_t d, gpr_t s, logic [8:0] value);
    return {11'b0111_0110_000, s, 2'b0, value, d};
  endfunction

  function automatic word_t set_immediate(gpr_t d, logic [15:0] value);
    return {8'b0111_1000, value[15:14], 1'b0, value[13:9], 2'b0, value[8:0], d};
  endfunction

  function automatic word_t clear_if_p0(gpr_t d, logic negated, logic dot_new);
    return {8'b0111_1110, negated, 9'b0, dot_new, 8'b0, d};
  endfunction

  function automatic word_t combine_immediates(gpr_t d, logic [7:0] high, logic [7:0] low);
    return {9'b0111_1100_0, low[7:1], 2'b0, low[0], high, d};
  endfunction

  function automatic word_t combine_with_zero(gpr_t d, gpr_t s, logic zero_is_high);
    return {10'b0111_0011_00, zero_is_high, s, 3'b001, 8'b0, d};
  endfunction

  // Compares. `relation` is 0 for equal, 1 for greater, and 2 for greater unsigned.

  function automatic word_t compare(logic [1:0] relation, logic p, gpr_t s, gpr_t t);
    return {9'b1111_0010_0, |relation, relation[1], s, 3'b0, t, 7'b0, p};
  endfunction

  function automatic word_t compare_immediate(logic [1:0] relation, logic p, gpr_t s,
                                              logic [9:0] value);
    return {8'b0111_0101, relation, value[9], s, 2'b0, value[8:0], 4'b0, p};
  endfunction

  function automatic word_t test_bit_0(logic p, gpr_t s);
    return {11'b1000_0101_000, s, 15'b0, p};
  endfunction

  // Memory. Offsets count accesses.

  typedef enum logic [2:0] {
    Byte         = 3'b000,
    UnsignedByte = 3'b001,
    Half         = 3'b010,
    UnsignedHalf = 3'b011,
    Word         = 3'b100,
    Double       = 3'b110
  } width_e;

  function automatic word_t load(width_e width, gpr_t d, gpr_t s, logic [8:0] offset);
    return {8'b1001_0001, width, s, 2'b0, offset, d};
  endfunction

  function automatic word_t store(width_e width, gpr_t t, gpr_t s, logic [10:0] offset);
    return {5'b1010_0, offset[10:9], 1'b1, width, s, 2'b0, offset[8], t, offset[7:0]};
  endfunction

  function automatic word_t store_0_or_1(logic is_word, logic value, gpr_t s, logic [5:0] offset);
    return {9'b0011_1100_0, is_word, 1'b0, s, 3'b0, offset, 6'b0, value};
  endfunction

  function automatic word_t allocframe(logic [10:0] doublewords);
    return {11'b1010_0000_100, StackPointer, 5'b0, doublewords};
  endfunction

  function automatic word_t deallocframe();
    return {11'b1001_0000_000, FramePointer, 11'b0, FramePointer};
  endfunction

  // Jumps. Offsets count words.

  function automatic word_t return_if_p0(logic conditional, logic negated, logic dot_new);
    logic [2:0] condition = conditional ? {negated, !dot_new, dot_new} : '0;
    return deallocframe() | {11'b0000_0110_000, 7'b0, condition, 11'b0};
  endfunction

  function automatic word_t jump_r31_if_p0(logic conditional, logic negated, logic dot_new);
    if (!conditional) return {11'b0101_0010_100, LinkRegister, 16'b0};
    return {10'b0101_0011_01, negated, LinkRegister, 4'b0, dot_new, 11'b0};
  endfunction

  function automatic word_t jump(logic [21:0] offset);
    return {7'b0101_100, offset[21:13], 2'b0, offset[12:0], 1'b0};
  endfunction

  function automatic word_t jump_if_new(logic p, logic negated, logic [14:0] offset);
    logic [15:0] upper = {8'b0101_1100, offset[14:13], negated, offset[12:8]};
    return {upper, 2'b0, offset[7], 4'b0100, p, offset[6:0], 1'b0};
  endfunction

endpackage
