// Shifts, rotates, bit fields and accumulator extraction, on one 64-bit partitioned shifter.
// Combinational.
//
// An instruction that joins two words, or rotates one, shifts the pair as a single lane.
module mips_shift
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic         en_i,       // While low, the outputs mean nothing.
    input shift_op_e    op_i,
    input lane_e        lane_i,
    input logic         signed_i,
    input logic         left_i,
    input logic [5:0]   count_i,    // The amount; for extp, the size less one.
    input logic [5:0]   top_bit_i,  // Where the field of ext or ins ends in the result.
    input xword_t       rs_i,
    input xword_t       rt_i,
    input slice_t       acc_i,
    input dsp_control_t dsp_i,

    output lanes_t       lanes_o,
    output slice_t       acc_o,
    output dsp_control_t dsp_o
);

  // Steering.

  word_t rs, rt;
  slice_t data;
  lane_e lane;
  logic left;
  logic [5:0] amount;
  logic [5:0] top_bit;
  logic field_underruns;

  assign rs = rs_i[31:0];
  assign rt = rt_i[31:0];

  always_comb begin
    data = {rt, rs};
    lane = Lane64;
    left = left_i;
    amount = {1'b0, count_i[4:0]};
    top_bit = top_bit_i;
    field_underruns = 1'b0;

    if (en_i && is_doubleword(lane_i)) begin
      data = op_i inside {ShiftExtract, ShiftInsert} ? 64'(rs_i) : 64'(rt_i);
      // A rotation by 32 or more starts with the words swapped.
      if (op_i != ShiftRotate) amount = count_i;
      else if (count_i[5]) data = {data[31:0], data[63:32]};
    end else if (en_i) begin
      case (op_i)
        ShiftLanes, ShiftAppend: begin
          data = {rs, rt};
          lane = lane_i;
        end
        ShiftPrepend:     data = {rs, rt};
        ShiftRotate:      data = {rt, rt};
        ShiftNarrow:      lane = Lane32;
        ShiftInsertAtPos: begin
          amount  = dsp_i.pos[5:0];
          top_bit = {1'b0, dsp_i.pos[4:0] + dsp_i.scount[4:0] - 5'd1};
        end
        ShiftAcc: begin
          data   = acc_i;
          left   = count_i[5];
          amount = left ? -count_i : count_i;
        end
        ShiftAccToWord, ShiftAccToHalf: data = acc_i;
        ShiftAccField, ShiftAccFieldPop: begin
          data = acc_i;
          top_bit = {1'b0, count_i[4:0]};
          {field_underruns, amount} = 7'(dsp_i.pos[5:0]) - 7'(top_bit);
        end
        default: ;
      endcase
    end
  end

  slice_t shifted, kept;
  byte_flags_t negative, overflow, round;
  logic [42:0] unused_upper_word;

  assay_shifter #(
      .Width(64)
  ) u_shifter (
      .en_i,
      .lane_i    (lane),
      .signed_i,
      .left_i    (left),
      .amount_i  (amount),
      .data_i    (data),
      .result_o  (shifted),
      .kept_o    (kept),
      .negative_o(negative),
      .overflow_o(overflow),
      .round_o   (round)
  );

  assign acc_o = shifted;
  assign unused_upper_word = {kept[63:32], negative[7:4], overflow[7:4], round[7:5]};

  // Masking, merging and range checks.

  function automatic xword_t up_to_top_bit();
    return ~(~Xlen'(1) << top_bit);
  endfunction

  function automatic xword_t inserted();
    xword_t field = Xlen'(kept) & up_to_top_bit();
    return Xlen'(shifted) & field | rt_i & ~field;
  endfunction

  // The bits that the rotation of a doubleword carries round to its top.
  function automatic xword_t wrapped();
    word_t lost = 32'({data[31:0], 32'b0} >> amount[4:0]);
    return Xlen'({lost, 32'b0});
  endfunction

  function automatic logic fits_word();
    return shifted[63:31] inside {'0, '1};
  endfunction

  always_comb begin
    lanes_o = '{value: Xlen'(shifted), overflow: '0, negative: negative[3:0], round: round[3:0]};
    dsp_o   = dsp_i;

    if (en_i) begin
      case (op_i)
        ShiftLanes:   lanes_o.overflow = overflow[3:0];
        ShiftRotate:  lanes_o.value |= wrapped();
        ShiftExtract: lanes_o.value &= up_to_top_bit();
        ShiftInsert, ShiftInsertAtPos: lanes_o.value = inserted();
        ShiftAppend: lanes_o.value |= rs_i & ~Xlen'(kept);
        ShiftNarrow: begin
          lanes_o.value[31:16] = shifted[47:32];
          lanes_o.round[2] = round[4];
        end
        // Both the truncated and the rounded value must fit, whichever of them is wanted.
        ShiftAccToWord: begin
          lanes_o.overflow = {4{!fits_word() || {shifted[31:0], round[0]} == {1'b0, {32{1'b1}}}}};
        end
        ShiftAccToHalf: begin
          if (!fits_word() || !(shifted[31:15] inside {'0, '1})) begin
            lanes_o.overflow = '1;
            lanes_o.value[31:0] = {{17{negative[0]}}, {15{!negative[0]}}};
          end
        end
        ShiftAccField, ShiftAccFieldPop: begin
          lanes_o.value &= up_to_top_bit();
          dsp_o.efi = field_underruns;
          if (op_i == ShiftAccFieldPop && !field_underruns) dsp_o.pos = pos_t'(amount) - 1'b1;
        end
        default: ;
      endcase
    end
  end

endmodule
