// Rearranges, widens, narrows and counts the bytes and bits of one or two words. Combinational.
module mips_permute
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic        en_i,        // While low, the output is 0.
    input permute_op_e op_i,
    input part_e       part_i,
    input logic        fraction_i,  // Widened bytes become Q15 values.
    input logic        doubleword_i,
    input xword_t      a_i,
    input xword_t      b_i,

    output lanes_t lanes_o
);

  typedef logic [$clog2(Xlen):0] count_t;

  // A binary search: each step decides one bit of the count.
  function automatic count_t leading_zeros(xword_t value);
    // A word moves to the top, and ones below it end the count.
    xword_t rest = doubleword_i ? value : ~(~value << Xlen - 32);
    count_t count = '0;
    for (int i = $clog2(Xlen) - 1; i >= 0; i--) begin
      count[i] = rest >> Xlen - 2 ** i == '0;
      rest = count[i] ? rest << 2 ** i : rest;
    end
    return rest[Xlen-1] ? count : count_t'(Xlen);
  endfunction

  function automatic xword_t swap_bytes(xword_t value);
    xword_t even = {Xlen / 16{16'h00ff}};
    return (value & even) << 8 | value >> 8 & even;
  endfunction

  function automatic logic [9:0] sum_of_bytes(word_t word);
    return 10'(word[31:24]) + 10'(word[23:16]) + 10'(word[15:8]) + 10'(word[7:0]);
  endfunction

  // The largest Q15 value that a byte holds is 0x7f80, and anything above it overflows.
  function automatic lanes_t q15_to_bytes(logic [3:0][15:0] halves);
    lanes_t bytes = '0;
    for (int i = 0; i < 4; i++) begin
      bytes.value[8*i+:8] = halves[i][14:7];
      bytes.negative[i]   = halves[i][15];
      bytes.overflow[i]   = halves[i][15] || (&halves[i][14:7] && |halves[i][6:0]);
    end
    return bytes;
  endfunction

  word_t a, b;

  assign a = a_i[31:0];
  assign b = b_i[31:0];

  always_comb begin
    lanes_o = '0;
    if (en_i) begin
      case (op_i)
        PermuteExtendByte: lanes_o.value[31:0] = 32'(signed'(b[7:0]));
        PermuteExtendHalf: lanes_o.value[31:0] = 32'(signed'(b[15:0]));
        PermuteSwapBytes:  lanes_o.value = swap_bytes(b_i);
        PermuteCountZeros, PermuteCountOnes: begin
          lanes_o.value = Xlen'(leading_zeros(op_i == PermuteCountOnes ? ~a_i : a_i));
        end
        PermuteReverse: begin
          if (doubleword_i) lanes_o.value = {<<16{b_i}};
          else lanes_o.value[15:0] = {<<{b[15:0]}};
        end
        PermuteSumBytes:   lanes_o.value = Xlen'(sum_of_bytes(a));
        PermuteRepeatByte: lanes_o.value[31:0] = {4{b[7:0]}};
        PermuteRepeatHalf: lanes_o.value[31:0] = {2{b[15:0]}};
        PermuteWidenBytes: begin
          lanes_o.value[31:0] = widen_bytes(b, part_i);
          if (fraction_i) lanes_o.value <<= 7;
        end
        PermuteWidenHalf:  lanes_o.value[31:16] = part_i == PartLeft ? b[31:16] : b[15:0];
        PermuteLowBytes:   lanes_o.value[31:0] = {a[23:16], a[7:0], b[23:16], b[7:0]};
        PermuteHighBytes:  lanes_o.value[31:0] = {a[31:24], a[15:8], b[31:24], b[15:8]};
        PermuteQ15ToBytes: lanes_o = q15_to_bytes({a, b});
        PermuteHighHalves: begin
          lanes_o.value[31:0] = {a[31:16], b[31:16]};
          lanes_o.round = {1'b0, a[15], 1'b0, b[15]};
        end
        default: lanes_o.value[31:0] = {a[15:0], b[31:16]};
      endcase
    end
  end

endmodule
