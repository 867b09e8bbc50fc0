// Rearranges, widens, narrows and counts the bytes and bits of one or two words. Combinational.
module mips_permute
  import mips_pkg::*;
(
    input logic        en_i,        // While low, the output is 0.
    input permute_op_e op_i,
    input part_e       part_i,
    input logic        fraction_i,  // Widened bytes become Q15 values.
    input word_t       a_i,
    input word_t       b_i,

    output lanes_t lanes_o
);

  // A binary search: each step decides one bit of the count.
  function automatic logic [5:0] leading_zeros(word_t word);
    word_t rest = word;
    logic [4:0] count;
    for (int i = 4; i >= 0; i--) begin
      count[i] = rest >> 32 - 2 ** i == '0;
      rest = count[i] ? rest << 2 ** i : rest;
    end
    return word == '0 ? 6'd32 : {1'b0, count};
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

  always_comb begin
    lanes_o = '0;
    if (en_i) begin
      case (op_i)
        PermuteExtendByte: lanes_o.value = 32'(signed'(b_i[7:0]));
        PermuteExtendHalf: lanes_o.value = 32'(signed'(b_i[15:0]));
        PermuteSwapBytes:  lanes_o.value = {b_i[23:16], b_i[31:24], b_i[7:0], b_i[15:8]};
        PermuteCountZeros, PermuteCountOnes: begin
          lanes_o.value = 32'(leading_zeros(op_i == PermuteCountOnes ? ~a_i : a_i));
        end
        PermuteReverse:    lanes_o.value[15:0] = {<<{b_i[15:0]}};
        PermuteSumBytes:   lanes_o.value = 32'(sum_of_bytes(a_i));
        PermuteRepeatByte: lanes_o.value = {4{b_i[7:0]}};
        PermuteRepeatHalf: lanes_o.value = {2{b_i[15:0]}};
        PermuteWidenBytes: begin
          lanes_o.value = widen_bytes(b_i, part_i);
          if (fraction_i) lanes_o.value <<= 7;
        end
        PermuteWidenHalf:  lanes_o.value[31:16] = part_i == PartLeft ? b_i[31:16] : b_i[15:0];
        PermuteLowBytes:   lanes_o.value = {a_i[23:16], a_i[7:0], b_i[23:16], b_i[7:0]};
        PermuteHighBytes:  lanes_o.value = {a_i[31:24], a_i[15:8], b_i[31:24], b_i[15:8]};
        PermuteQ15ToBytes: lanes_o = q15_to_bytes({a_i, b_i});
        PermuteHighHalves: begin
          lanes_o.value = {a_i[31:16], b_i[31:16]};
          lanes_o.round = {1'b0, a_i[15], 1'b0, b_i[15]};
        end
        default: lanes_o.value = {a_i[15:0], b_i[31:16]};
      endcase
    end
  end

endmodule
