// Expands one half of a duplex to the word that does the same. Combinational.
module hexagon_expand_duplex
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
  import hexagon_encode_pkg::*;
(
    input  logic  enable_i,
    input  word_t word_i,
    input  logic  low_half_i,
    input  logic  extended_i,
    output word_t word_o       // UndefinedWord, unless the half is legal.
);

  typedef logic [12:0] half_t;

  typedef enum logic [2:0] {
    GroupNone,
    GroupA,
    GroupL1,
    GroupL2,
    GroupS1,
    GroupS2
  } group_e;

  function automatic group_e high_group(logic [3:0] duplex_class);
    case (duplex_class) inside
      0, 1, 8, 12: return GroupL1;
      2, 9, 13:    return GroupL2;
      [3 : 7]:     return GroupA;
      10, 11:      return GroupS1;
      14:          return GroupS2;
      default:     return GroupNone;
    endcase
  endfunction

  function automatic group_e low_group(logic [3:0] duplex_class);
    case (duplex_class) inside
      0, 4:         return GroupL1;
      1, 2, 5:      return GroupL2;
      3:            return GroupA;
      6, [8 : 10]:  return GroupS1;
      7, [11 : 14]: return GroupS2;
      default:      return GroupNone;
    endcase
  endfunction

  function automatic word_t arithmetic(half_t half);
    gpr_t d = short_gpr(half[3:0]);
    gpr_t s = short_gpr(half[7:4]);
    gpr_t dd = short_pair(half[2:0]);
    casez (half)
      13'b0_0???_????_????: return add_immediate(d, d, 16'(signed'(half[10:4])));
      13'b0_10??_????_????: return set_immediate(d, 16'(half[9:4]));
      13'b0_11??_????_????: return add_immediate(d, StackPointer, 16'({half[9:4], 2'b0}));
      13'b1_0000_????_????: return unary(Transfer, d, s);
      13'b1_0001_????_????: return add_immediate(d, s, 16'd1);
      13'b1_0010_????_????: return and_immediate(d, s, 9'd1);
      13'b1_0011_????_????: return add_immediate(d, s, '1);
      13'b1_0100_????_????: return unary(SignExtendHalf, d, s);
      13'b1_0101_????_????: return unary(SignExtendByte, d, s);
      13'b1_0110_????_????: return unary(ZeroExtendHalf, d, s);
      13'b1_0111_????_????: return and_immediate(d, s, 9'd255);
      13'b1_1000_????_????: return add(d, d, s);
      13'b1_1001_????_00??: return compare_immediate(2'd0, 1'b0, s, 10'(half[1:0]));
      13'b1_1010_0000_????: return set_immediate(d, '1);
      13'b1_1010_01??_????: return clear_if_p0(d, half[4], !half[5]);
      13'b1_1100_0???_????: return combine_immediates(dd, 8'(half[4:3]), 8'(half[6:5]));
      13'b1_1101_????_????: return combine_with_zero(dd, s, !half[3]);
      default:              return UndefinedWord;
    endcase
  endfunction

  function automatic word_t second_loads(half_t half);
    gpr_t d = short_gpr(half[3:0]);
    gpr_t s = short_gpr(half[7:4]);
    casez (half)
      13'b0_0???_????_????: return load(Half, d, s, 9'(half[10:8]));
      13'b0_1???_????_????: return load(UnsignedHalf, d, s, 9'(half[10:8]));
      13'b1_0???_????_????: return load(Byte, d, s, 9'(half[10:8]));
      13'b1_110?_????_????: return load(Word, d, StackPointer, 9'(half[8:4]));
      13'b1_1110_????_????: return load(Double, short_pair(half[2:0]), StackPointer, 9'(half[7:3]));
      13'b1_1111_0000_0000: return deallocframe();
      13'b1_1111_0100_0000, 13'b1_1111_0100_01??: return return_if_p0(half[2], half[0], half[1]);
      13'b1_1111_1100_0000, 13'b1_1111_1100_01??: return jump_r31_if_p0(half[2], half[0], half[1]);
      default: return UndefinedWord;
    endcase
  endfunction

  function automatic word_t second_stores(half_t half);
    gpr_t t = short_gpr(half[3:0]);
    gpr_t s = short_gpr(half[7:4]);
    gpr_t tt = short_pair(half[2:0]);
    casez (half)
      13'b0_0???_????_????: return store(Half, t, s, 11'(half[10:8]));
      13'b0_100?_????_????: return store(Word, t, StackPointer, 11'(half[8:4]));
      13'b0_101?_????_????: return store(Double, tt, StackPointer, 11'(signed'(half[8:3])));
      13'b1_00??_????_????: return store_0_or_1(!half[9], half[8], s, 6'(half[3:0]));
      13'b1_110?_????_0000: return allocframe(11'(half[8:4]));
      default:              return UndefinedWord;
    endcase
  endfunction

  function automatic word_t expand(group_e group, half_t half);
    gpr_t data = short_gpr(half[3:0]);
    gpr_t base = short_gpr(half[7:4]);
    case (group)
      GroupA:  return arithmetic(half);
      GroupL1: return load(half[12] ? UnsignedByte : Word, data, base, 9'(half[11:8]));
      GroupL2: return second_loads(half);
      GroupS1: return store(half[12] ? Byte : Word, data, base, 11'(half[11:8]));
      GroupS2: return second_stores(half);
      default: return UndefinedWord;
    endcase
  endfunction

  function automatic word_t expanded();
    logic [3:0] duplex_class = {word_i[31:29], word_i[13]};
    group_e group = low_half_i ? low_group(duplex_class) : high_group(duplex_class);
    half_t half = low_half_i ? word_i[12:0] : word_i[28:16];
    logic extendable = group == GroupA && half[12:10] inside {3'b00?, 3'b010};  // addi and seti.
    return extended_i && !extendable ? UndefinedWord : expand(group, half);
  endfunction

  logic [1:0] unused_parse_bits;
  assign unused_parse_bits = word_i[15:14];

  always_comb begin
    word_o = UndefinedWord;
    if (enable_i) word_o = expanded();
  end

endmodule
