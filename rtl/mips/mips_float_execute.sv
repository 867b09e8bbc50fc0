// Executes the FPU's and MSA's floating point. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until `ready_o`. A scalar is a vector of one element.
// Elements enter the lanes in beats, one a cycle, and their results gather in a register. An
// instruction that rounds twice then sends that register through the lanes again.
module mips_float_execute
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;
  import mips_float_pkg::*;
#(
    parameter bit          Msa   = 1'b1,
    parameter int unsigned Lanes = 1      // 1, 2 or 4. Each takes one element of any size.
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                   valid_i,
    output logic                   ready_o,
    /* verilator lint_off UNUSEDSIGNAL */
    input  float_decoded_t         decoded_i,  // Some of it is for the register file alone.
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic           [127:0] s_i,
    input  logic           [127:0] t_i,
    input  logic           [127:0] third_i,
    input  logic           [ 31:0] csr_i,      // FCSR, or MSACSR for a vector.

    output logic         valid_o,
    input  logic         ready_i,
    output logic [127:0] result_o,  // A scalar is in the low bits, below anything.
    output logic [ 31:0] csr_o,     // To be written even on a trap.
    output logic         trap_o
);

  if (!(Lanes == 1 || (Msa && (Lanes == 2 || Lanes == 4)))) begin : gen_bad_lanes
    $error("Lanes is 1, or with Msa 2 or 4");
  end

  typedef logic [2:0] index_t;  // Of an element, or of a halfword.
  typedef logic [3:0] count_t;

  float_controls_t controls;
  float_csr_t csr;
  logic is_vector;
  count_t elements;

  assign controls = decoded_i.controls;
  assign csr = csr_i;
  assign is_vector = Msa && decoded_i.is_vector;
  assign elements = is_vector ? 4'd8 >> controls.result.size : 4'd1;

  count_t sent_q, received_q;  // Elements of this pass.
  logic second_pass_q, done_q;
  logic [7:0][15:0] result_q;
  float_flags_t cause_q;
  float_flags_t [3:0] first_cause_q;  // Of each element's first pass.

  // The element that begins at halfword `at`, below whatever lies above it.
  function automatic logic [63:0] element_at(logic [127:0] vector, index_t at);
    /*verilator no_inline_task*/
    logic [63:0] element = Msa && at[2] ? vector[127:64] : vector[63:0];
    if (Msa && at[1]) element[31:0] = element[63:32];
    if (Msa && at[0]) element[15:0] = element[31:16];
    return element;
  endfunction

  logic sending;
  logic [Lanes-1:0] lane_ready, lane_valid;
  logic [63:0] lane_result[Lanes];
  float_flags_t lane_cause[Lanes];

  assign sending = valid_i && sent_q < elements;

  for (genvar lane = 0; lane < Lanes; lane++) begin : gen_lanes
    logic send;
    logic [63:0] s, t, third;

    assign send = sending && sent_q + count_t'(lane) < elements;

    // A narrowing instruction reads {ws, wt} as one vector, and a widening one half of ws.
    always_comb begin
      logic [3:0] at;  // In halfwords.
      logic from_t;
      {at, from_t, s, t, third} = '0;
      if (send) begin
        at = (sent_q + count_t'(lane)) << controls.source.size;
        at[2] |= controls.from_left_half;
        from_t = is_vector && controls.result.size < controls.source.size && !at[3];
        t = element_at(t_i, {at[2:1], 1'b0});
        third = element_at(third_i, {at[2:1], 1'b0});
        s = from_t ? t : element_at(second_pass_q ? result_q : s_i, at[2:0]);
      end
    end

    mips_float_lane u_lane (
        .clk_i,
        .rst_ni,
        .controls_i   (controls),
        .csr_i        (csr),
        .is_vector_i  (is_vector),
        .second_pass_i(second_pass_q),
        .valid_i      (send),
        .ready_o      (lane_ready[lane]),
        .s_i          (s),
        .t_i          (t),
        .third_i      (third),
        .valid_o      (lane_valid[lane]),
        .result_o     (lane_result[lane]),
        .cause_o      (lane_cause[lane])
    );
  end

  // With MSACSR.NX, this stands in for an element that would have trapped.
  function automatic logic [63:0] signalling_nan(float_flags_t cause);
    float_t nan = '{kind: FloatSignallingNan, default: '0};
    return float_pack(nan, controls.result.size) | 64'(cause);
  endfunction

  // Repeats an element, so that each halfword of the result has only one place to look.
  function automatic logic [3:0][15:0] spread(logic [63:0] element);
    if (controls.result.size == Float64) spread = element;
    else spread = controls.result.size == Float32 ? {2{element[31:0]}} : {4{element[15:0]}};
  endfunction

  // No lane's timing depends on its data, so all that have work keep step with the first.
  always_ff @(posedge clk_i) begin
    if (sending && lane_ready == '1) sent_q <= sent_q + count_t'(Lanes);

    if (lane_valid[0]) begin
      automatic logic last_pass = second_pass_q || controls.second_pass == ThenNothing;
      automatic float_flags_t all_causes = cause_q;
      for (int lane = 0; lane < Lanes; lane++) begin
        if (lane_valid[lane]) begin
          automatic index_t index = index_t'(received_q) + index_t'(lane);
          automatic float_flags_t cause = lane_cause[lane] |
              (second_pass_q ? first_cause_q[index[1:0]] : '0);
          automatic logic replaced = last_pass && is_vector && csr.non_trapping &&
              (cause & csr.enables) != '0;
          automatic logic [3:0][15:0] halves =
              spread(replaced ? signalling_nan(cause) : lane_result[lane]);
          for (int half = 0; half < (Msa ? 8 : 4); half++) begin
            if (index_t'(half) >> controls.result.size == index) result_q[half] <= halves[half%4];
          end
          first_cause_q[index[1:0]] <= cause;
          if (last_pass && !replaced) all_causes |= cause;
        end
      end
      cause_q <= all_causes;
      received_q <= received_q + count_t'(Lanes);
      if (received_q + count_t'(Lanes) >= elements) begin
        if (last_pass) done_q <= 1'b1;
        else {second_pass_q, sent_q, received_q} <= {1'b1, 8'b0};
      end
    end

    if (ready_o || !rst_ni) {done_q, second_pass_q, sent_q, received_q, cause_q} <= '0;
    if (!Msa) result_q[7:4] <= '0;
  end

  assign valid_o  = done_q;
  assign ready_o  = done_q && ready_i;
  assign result_o = result_q;

  function automatic float_csr_t next_csr();
    float_csr_t after = csr;
    logic [7:0] fcc = {csr.fcc_high, csr.fcc0};
    after.unimplemented = 1'b0;
    after.cause = cause_q;
    if (!trap_o) begin
      after.flags |= cause_q;
      if (!is_vector && controls.operation == FloatCompare) fcc[controls.fcc] = result_q[0][0];
      {after.fcc_high, after.fcc0} = fcc;
    end
    return controls.bypass inside {BypassAbsolute, BypassNegate} ? csr : after;
  endfunction

  assign trap_o = done_q && (cause_q & csr.enables) != '0;

  always_comb begin
    csr_o = '0;
    if (done_q) csr_o = next_csr();
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (valid_i || (sent_q == '0 && !second_pass_q))
      else $error("an instruction was withdrawn before its result was taken");
    end
  end
`endif

endmodule
