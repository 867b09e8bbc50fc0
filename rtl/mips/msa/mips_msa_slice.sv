// Computes one 64-bit half of an MSA integer result. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until the result is taken. A unit that is not in use
// gives 0, so the results are joined by OR.
module mips_msa_slice
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import mips_msa_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic         valid_i,
    input logic         slice_i,  // Which half.
    input msa_decoded_t decoded_i,
    input msa_vector_t  ws_i,
    input msa_vector_t  wt_i,
    input msa_vector_t  wd_i,
    input slice_t       gpr_i,

    output logic   valid_o,
    input  logic   ready_i,
    output slice_t result_o
);

  lane_e lane;
  slice_t ws, wt, wd, addend, augend;
  slice_t alu_result, bits_result, counts, product, quotient, permuted;
  logic product_valid, quotient_valid;
  logic unused_decoded;

  assign lane = decoded_i.lane;
  assign unused_decoded = ^{decoded_i.legal, decoded_i.writes_gpr, decoded_i.reads_gpr};

  always_comb begin
    ws = '0;
    wt = '0;
    wd = '0;
    augend = '0;
    addend = '0;
    if (valid_i) begin
      ws = slice_i ? ws_i[127:64] : ws_i[63:0];
      wt = slice_i ? wt_i[127:64] : wt_i[63:0];
      wd = slice_i ? wd_i[127:64] : wd_i[63:0];
      if (decoded_i.uses_immediate) wt = replicate(64'(decoded_i.immediate), lane);
      augend = ws;
      addend = wt;
      if (decoded_i.horizontal) begin
        augend = widen(swap_halves(ws, lane), lane, decoded_i.is_signed);
        addend = widen(wt, lane, decoded_i.is_signed);
      end
    end
  end

  assay_vector_alu u_alu (
      .en_i      (valid_i && decoded_i.unit == MsaAlu),
      .lane_i    (lane),
      .controls_i(decoded_i.alu),
      .a_i       (augend),
      .b_i       (addend),
      .result_o  (alu_result)
  );

  mips_msa_bits u_bits (
      .en_i      (valid_i && decoded_i.unit == MsaBits),
      .lane_i    (lane),
      .signed_i  (decoded_i.is_signed),
      .controls_i(decoded_i.bits),
      .ws_i      (ws),
      .wt_i      (wt),
      .wd_i      (wd),
      .result_o  (bits_result)
  );

  assay_vector_counter u_counter (
      .en_i           (valid_i && decoded_i.unit == MsaCount),
      .lane_i         (lane),
      .leading_zeros_i(decoded_i.count_leading),
      .data_i         (decoded_i.count_inverted ? ~ws : ws),
      .counts_o       (counts)
  );

  assay_vector_mac u_mac (
      .clk_i,
      .rst_ni,
      .valid_i      (valid_i && decoded_i.unit == MsaMultiply),
      .lane_i       (lane),
      .controls_i   (decoded_i.mac),
      .a_i          (ws),
      .b_i          (wt),
      .accumulator_i(wd),
      .valid_o      (product_valid),
      .ready_i,
      .result_o     (product)
  );

  assay_vector_divider u_divider (
      .clk_i,
      .rst_ni,
      .valid_i    (valid_i && decoded_i.unit == MsaDivide),
      .lane_i     (lane),
      .signed_i   (decoded_i.is_signed),
      .remainder_i(decoded_i.remainder),
      .dividend_i (ws),
      .divisor_i  (wt),
      .valid_o    (quotient_valid),
      .ready_i,
      .result_o   (quotient)
  );

  mips_msa_permute u_permute (
      .en_i      (valid_i && decoded_i.unit == MsaPermute),
      .slice_i,
      .lane_i    (lane),
      .signed_i  (decoded_i.is_signed),
      .controls_i(decoded_i.permute),
      .number_i  (decoded_i.gpr_is_wt_field ? gpr_i[7:0] : decoded_i.immediate[7:0]),
      .ws_i,
      .wt_i,
      .wd_i,
      .gpr_i,
      .result_o  (permuted)
  );

  assign valid_o = decoded_i.unit inside {MsaMultiply, MsaDivide} ?
      product_valid || quotient_valid : valid_i;
  assign result_o = alu_result | bits_result | counts | product | quotient | permuted;

endmodule
