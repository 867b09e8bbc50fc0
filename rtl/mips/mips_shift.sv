// Shifts, rotates, bit fields and accumulator extraction, on one 64-bit partitioned shifter.
// Combinational.
//
// An instruction that joins two words, or rotates one, shifts the pair as a single lane.
module mips_shift
  import assay_lane_pkg::*;
  import mips_pkg::*;
(
    input logic         en_i,       // While low, the outputs mean nothing.
    input shift_op_e    op_i,
    input lane_e        lane_i,
    input logic         signed_i,
    input logic         left_i,
    input logic [5:0]   count_i,    // The amount; for extp, the size less one.
    input logic [4:0]   top_bit_i,  // Where the field of ext or ins ends in the result.
    input word_t        rs_i,
    input word_t        rt_i,
    input acc_t         acc_i,
    input dsp_control_t dsp_i,

    output lanes_t       lanes_o,
    output acc_t         acc_o,
    output dsp_control_t dsp_o
);

  // Steering.

  slice_t data;
  lane_e lane;
  logic left;
  logic [5:0] amount;
  logic [4:0] top_bit;
  logic field_underruns;

  always_comb begin
    data = {rt_i, rs_i};
    lane = Lane64;
    left = left_i;
    amount = {1'b0, count_i[4:0]};
    top_bit = top_bit_i;
    field_underruns = 1'b0;

    if (en_i) begin
      case (op_i)
        ShiftLanes, ShiftAppend: begin
          data = {rs_i, rt_i};
          lane = lane_i;
        end
        ShiftPrepend:     data = {rs_i, rt_i};
        ShiftRotate:      data = {rt_i, rt_i};
        ShiftNarrow:      lane = Lane32;
        ShiftInsertAtPos: begin
          amount  = dsp_i.pos;
          top_bit = dsp_i.pos[4:0] + dsp_i.scount[4:0] - 5'd1;
        end
        ShiftAcc: begin
          data   = acc_i;
          left   = count_i[5];
          amount = left ? -count_i : count_i;
        end
        ShiftAccToWord, ShiftAccToHalf: data = acc_i;
        ShiftAccField, ShiftAccFieldPop: begin
          data = acc_i;
          top_bit = count_i[4:0];
          {field_underruns, amount} = 7'(dsp_i.pos) - 7'(top_bit);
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

  function automatic word_t up_to_top_bit();
    return ~(32'hffff_fffe << top_bit);
  endfunction

  function automatic word_t inserted();
    word_t field = kept[31:0] & up_to_top_bit();
    return shifted[31:0] & field | rt_i & ~field;
  endfunction

  function automatic logic fits_word();
    return shifted[63:31] inside {'0, '1};
  endfunction

  always_comb begin
    lanes_o = '{value: shifted[31:0], overflow: '0, negative: negative[3:0], round: round[3:0]};
    dsp_o   = dsp_i;

    if (en_i) begin
      case (op_i)
        ShiftLanes:   lanes_o.overflow = overflow[3:0];
        ShiftExtract: lanes_o.value &= up_to_top_bit();
        ShiftInsert, ShiftInsertAtPos: lanes_o.value = inserted();
        ShiftAppend: lanes_o.value |= rs_i & ~kept[31:0];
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
            lanes_o.value = {{17{negative[0]}}, {15{!negative[0]}}};
          end
        end
        ShiftAccField, ShiftAccFieldPop: begin
          lanes_o.value &= up_to_top_bit();
          dsp_o.efi = field_underruns;
          if (op_i == ShiftAccFieldPop && !field_underruns) dsp_o.pos = amount - 6'd1;
        end
        default: ;
      endcase
    end
  end

endmodule
