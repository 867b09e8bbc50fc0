// Expands the compare or transfer of a compound, or else its jump, to a word. Combinational.
module hexagon_expand_compound
  import hexagon_pkg::*;
  import hexagon_core_pkg::UndefinedWord;
  import hexagon_encode_pkg::*;
(
    input  logic  enable_i,
    input  word_t word_i,
    input  logic  jump_half_i,
    output word_t word_o        // For the first half of one that is not defined, UndefinedWord.
);

  function automatic word_t first_half(logic p);
    logic [1:0] relation = word_i[24:23];
    gpr_t s = short_gpr(word_i[19:16]);
    gpr_t t = short_gpr(word_i[11:8]);
    case (word_i) inside
      32'b0001_00?0_????????_??_??????_???????_0, 32'b0001_00?1_0???????_??_??????_???????_0:
      return compare_immediate(relation, p, s, 10'(word_i[12:8]));
      32'b0001_00?1_1???????_??_?0000?_???????_0:
      return compare_immediate(2'(word_i[8]), p, s, '1);
      32'b0001_00?1_1???????_??_?00011_???????_0: return test_bit_0(p, s);
      32'b0001_0100_????????_??_??????_???????_0, 32'b0001_0101_0???????_??_??????_???????_0:
      return compare(relation, p, s, t);
      32'b0001_0110_00??????_??_??????_???????_0: return set_immediate(s, 16'(word_i[13:8]));
      32'b0001_0111_00??????_??_00????_???????_0: return unary(Transfer, t, s);
      default: return UndefinedWord;
    endcase
  endfunction

  function automatic word_t expanded();
    logic p = word_i[26] ? word_i[12] : word_i[25];
    logic signed [8:0] offset = {word_i[21:20], word_i[7:1]};
    if (!jump_half_i) return first_half(p);
    return word_i[26:25] == 2'b11 ? jump(22'(offset)) : jump_if_new(p, word_i[22], 15'(offset));
  endfunction

  always_comb begin
    word_o = UndefinedWord;
    if (enable_i) word_o = expanded();
  end

endmodule
