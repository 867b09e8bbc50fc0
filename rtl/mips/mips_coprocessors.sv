// The FPU, MSA and COP2 side of mips_core, in step with its stages. Reset is synchronous.
//
// Decode reads the registers, with forwarding from writeback. It waits for a result that is still
// in execute or on its way from memory. A load or store commits once its address is checked, and
// reaches memory from writeback.
module mips_coprocessors
  import assay_pkg::*;
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
  import mips_cop_pkg::*;
  import mips_float_pkg::float_decoded_t;
  import mips_msa_pkg::msa_decoded_t;
#(
    parameter bit Fpu  = 1'b1,
    parameter bit Msa  = 1'b1,
    parameter bit Cop2 = 1'b1
) (
    input logic clk_i,
    input logic rst_ni,

    input  word_t       d_insn_i,
    output cop_decode_t d_o,
    input  logic        issue_i,

    input  logic         x_valid_i,
    input  logic         x_active_i,
    input  xword_t       x_rs_i,
    input  xword_t       x_rt_i,
    output cop_execute_t x_o,
    input  xword_t       x_address_i,
    output trap_e        x_trap_o,
    input  logic         x_cancelled_i,  // The integer units trap.
    input  logic         commit_i,

    output cop_writeback_t       w_o,
    input  logic                 dmem_ready_i,
    input  logic                 dmem_rvalid_i,
    input  xword_t               dmem_rdata_i,
    input  logic                 retire_ready_i,
    output logic           [4:0] lanes_valid_o,  // The words of a register, and FCSR or MSACSR.
    output reg_addr_t      [4:0] lanes_addr_o,
    output word_t          [4:0] lanes_data_o,
    input  logic                 retire_i,

    // Only while the core is halted. Other addresses read as 0.
    input  logic      host_valid_i,
    output logic      host_waits_o,
    input  logic      host_write_i,
    input  reg_addr_t host_addr_i,
    input  word_t     host_wdata_i,
    output word_t     host_rdata_o
);

  cop_controls_t x_controls_q;
  target_t w_target_q;
  logic w_writes_csr_q, w_is_msacsr_q;
  word_t fcsr, msacsr;
  logic fr;

  // Decode.

  float_decoded_t float_decoded;
  msa_decoded_t msa_decoded;
  cop_controls_t controls;
  sources_t sources;

  function automatic words_t float_words();
    words_t words = float_decoded.is_vector ? Vector : float_decoded.result_is_64 ? Double : Single;
    return float_decoded.writes_register ? words : '0;
  endfunction

  mips_cop_decode #(
      .Fpu (Fpu),
      .Msa (Msa),
      .Cop2(Cop2)
  ) u_decode (
      .insn_i               (d_insn_i),
      .fr_i                 (fr),
      .is_float_i           (float_decoded.legal),
      .float_words_i        (float_words()),
      .float_reads_t_i      (float_decoded.reads_t),
      .float_reads_third_i  (float_decoded.reads_third),
      .third_is_fr_field_i  (float_decoded.third_is_fr_field),
      .is_msa_i             (msa_decoded.legal),
      .msa_writes_gpr_i     (msa_decoded.writes_gpr),
      .msa_gpr_is_wt_field_i(msa_decoded.gpr_is_wt_field),
      .legal_o              (d_o.claims),
      .rs_is_rd_field_o     (d_o.rs_is_rd_field),
      .integer_o            (d_o.decoded),
      .controls_o           (controls),
      .sources_o            (sources)
  );

  // With FR=0, the two registers of a pair count as one.
  function automatic logic is_source(logic is_cop2, index_t index);
    index_t compared = fr || is_cop2 ? 5'b11111 : 5'b11110;
    logic is_s = ((index ^ sources.s) & compared) == '0;
    logic is_t = sources.reads_t && ((index ^ d_insn_i[20:16]) & compared) == '0;
    logic is_third = sources.reads_third && ((index ^ sources.third) & compared) == '0;
    return is_cop2 == controls.is_cop2 && (is_s || is_t || is_third);
  endfunction

  logic x_may_write;

  assign x_may_write = x_valid_i && writes_register(x_controls_q.op) && x_controls_q.words != '0;

  always_comb begin
    d_o.interlock = 1'b0;
    if (sources.reads_s) begin
      d_o.interlock = (x_may_write && is_source(x_controls_q.is_cop2, x_controls_q.dest)) ||
          (w_o.busy && !w_o.stores && is_source(w_target_q.is_cop2, w_target_q.index));
    end
  end

  always_ff @(posedge clk_i) begin
    if (issue_i) x_controls_q <= controls;
  end

  // The registers. The host reads through port s, and so waits a cycle.

  vector_t s, t, third, w_value, write_data;
  target_t write_target;
  logic host_names_w, host_names_cop2, host_reads, host_answered_q;
  word_t control_rdata;

  assign host_names_w = host_addr_i.number[9:5] == RegW0[9:5] && host_addr_i.word < 6'd4;
  assign host_names_cop2 = Cop2 && host_addr_i.number[9:5] == RegCop2R0[9:5] &&
      host_addr_i.word < 6'd2;
  assign host_reads = host_valid_i && !host_write_i && (host_names_w || host_names_cop2);
  assign host_waits_o = host_reads && !host_answered_q;
  assign host_rdata_o = host_answered_q ? s[host_addr_i.word[1:0]] : control_rdata;

  always_ff @(posedge clk_i) host_answered_q <= rst_ni && host_waits_o;

  always_comb begin
    write_target = w_target_q;
    write_data   = w_value;
    if (w_o.busy) write_target.words = '0;
    if (host_valid_i && host_write_i && (host_names_w || host_names_cop2)) begin
      write_target.is_cop2 = host_names_cop2;
      write_target.index = host_addr_i.number[4:0];
      write_target.words = Single << host_addr_i.word[1:0];
      write_data = {4{host_wdata_i}};
    end
  end

  mips_cop_file #(
      .Fpu (Fpu),
      .Msa (Msa),
      .Cop2(Cop2)
  ) u_file (
      .clk_i,
      .paired_i     (!fr && !host_valid_i),
      .read_i       ((issue_i && sources.reads_s) || host_reads),
      .s_is_cop2_i  (host_valid_i ? host_names_cop2 : controls.is_cop2),
      .s_index_i    (host_valid_i ? host_addr_i.number[4:0] : sources.s),
      .t_index_i    (d_insn_i[20:16]),
      .third_index_i(sources.third),
      .s_o          (s),
      .t_o          (t),
      .third_o      (third),
      .target_i     (write_target),
      .data_i       (write_data)
  );

  // Execute.

  cop_op_e op;
  xword_t gpr;
  vector_t float_result, msa_result;
  word_t float_csr;
  logic float_done, float_traps, float_is_vector, msa_done;

  assign op  = x_controls_q.op;
  assign gpr = x_controls_q.gpr_is_rs ? x_rs_i : x_rt_i;

  if (Fpu) begin : gen_float
    float_decoded_t x_decoded_q;
    logic unused_ready;

    mips_float_decode #(
        .Msa(Msa)
    ) u_decode (
        .insn_i   (d_insn_i),
        .decoded_o(float_decoded)
    );

    always_ff @(posedge clk_i) begin
      if (issue_i && float_decoded.legal) x_decoded_q <= float_decoded;
    end

    assign float_is_vector = x_decoded_q.is_vector;

    mips_float_execute #(
        .Msa(Msa)
    ) u_execute (
        .clk_i,
        .rst_ni,
        .valid_i  (x_active_i && op == CopFloat),
        .ready_o  (unused_ready),
        .decoded_i(x_decoded_q),
        .s_i      (s),
        .t_i      (t),
        .third_i  (third),
        .csr_i    (float_is_vector ? msacsr : fcsr),
        .valid_o  (float_done),
        .ready_i  (commit_i),
        .result_o (float_result),
        .csr_o    (float_csr),
        .trap_o   (float_traps)
    );
  end else begin : gen_no_float
    logic unused_float;

    assign {float_decoded, float_result, float_csr, float_done, float_traps, float_is_vector} = '0;
    assign unused_float = ^{x_active_i, float_decoded, t, third};
  end

  if (Msa) begin : gen_msa
    msa_decoded_t x_decoded_q;
    logic unused_ready;

    mips_msa_decode u_decode (
        .insn_i   (d_insn_i),
        .decoded_o(msa_decoded)
    );

    always_ff @(posedge clk_i) begin
      if (issue_i && msa_decoded.legal) x_decoded_q <= msa_decoded;
    end

    mips_msa_execute u_execute (
        .clk_i,
        .rst_ni,
        .valid_i  (x_active_i && op == CopMsa),
        .ready_o  (unused_ready),
        .decoded_i(x_decoded_q),
        .ws_i     (s),
        .wt_i     (t),
        .wd_i     (third),
        .gpr_i    (64'(signed'(gpr))),
        .valid_o  (msa_done),
        .ready_i  (commit_i),
        .result_o (msa_result)
    );
  end else begin : gen_no_msa
    logic unused_msa;

    assign {msa_decoded, msa_result, msa_done} = '0;
    assign unused_msa = ^msa_decoded;
  end

  word_t control_gpr, control_written;
  logic control_traps, writes_csr, is_msacsr, takes_effect;

  assign takes_effect = commit_i && !x_cancelled_i;
  assign writes_csr = op == CopFloat ||
      (op == CopToControl && x_controls_q.control != ControlAbsent);
  assign is_msacsr = op == CopFloat ? float_is_vector : x_controls_q.control == ControlMsacsr;

  mips_cop_control #(
      .Fpu(Fpu),
      .Msa(Msa)
  ) u_control (
      .clk_i,
      .fcsr_o        (fcsr),
      .msacsr_o      (msacsr),
      .fr_o          (fr),
      .en_i          (op == CopToControl || x_controls_q.scalar == ScalarControl),
      .control_i     (x_controls_q.control),
      .gpr_i         (gpr[31:0]),
      .gpr_o         (control_gpr),
      .written_o     (control_written),
      .traps_o       (control_traps),
      .write_fcsr_i  (takes_effect && writes_csr && !is_msacsr),
      .write_msacsr_i(takes_effect && writes_csr && is_msacsr),
      .csr_i         (op == CopFloat ? float_csr : control_written),
      .host_write_i  (host_valid_i && host_write_i),
      .host_addr_i,
      .host_wdata_i,
      .host_rdata_o  (control_rdata)
  );

  function automatic logic vector_test();
    lane_e lane = lane_e'(x_controls_q.test_detail[1:0]);
    logic [15:0] nonzero = {nonzero_lanes(s[3:2], lane), nonzero_lanes(s[1:0], lane)};
    return x_controls_q.test == TestLaneZero ? nonzero != '1 : nonzero == '0;
  endfunction

  function automatic logic test();
    logic [7:0] fcc = {fcsr[31:25], fcsr[23]};
    case (x_controls_q.test)
      TestFcc:     test = fcc[x_controls_q.test_detail];
      TestGprZero: test = gpr == '0;
      default:     test = vector_test();
    endcase
  endfunction

  logic holds;

  always_comb begin
    holds = 1'b1;
    if (x_controls_q.test != TestAlways) holds = test() != x_controls_q.test_inverted;

    x_o = '0;
    x_o.waits = (op == CopFloat && !float_done) || (op == CopMsa && !msa_done);
    if (x_controls_q.scalar != ScalarNone) begin
      x_o.replaces_rs = x_controls_q.scalar != ScalarTestAsRt;
      x_o.replaces_rt = x_controls_q.scalar == ScalarTestAsRt;
      case (x_controls_q.scalar)
        ScalarLow:     x_o.scalar = Xlen'(s);
        ScalarHigh:    x_o.scalar = Xlen'(s[1]);
        ScalarControl: x_o.scalar = Xlen'(control_gpr);
        ScalarMsa:     x_o.scalar = Xlen'(msa_result);
        default:       x_o.scalar = Xlen'(holds);
      endcase
    end
  end

  xword_t address;
  logic misaligned, completes;

  assign address = x_controls_q.rounds_down ? x_address_i & ~Xlen'(7) : x_address_i;
  assign misaligned = op inside {CopLoad, CopStore} && x_controls_q.words != Vector &&
      (address[1:0] != '0 || (x_controls_q.words == Double && address[2]));

  always_comb begin
    x_trap_o = TrapNone;
    if (misaligned) x_trap_o = TrapAddress;
    if ((op == CopFloat && float_traps) || (op == CopToControl && control_traps)) x_trap_o = TrapFp;
  end

  assign completes = takes_effect && x_trap_o == TrapNone;

  vector_t value;

  always_comb begin
    case (op)
      CopFloat: value = float_result;
      CopMsa:   value = msa_result;
      default:  value = s;
    endcase
    if (op == CopFromGpr) begin
      value[1:0] = {word_of(gpr, x_controls_q.words == Double), gpr[31:0]};
    end
  end

  // Writeback and retirement. As for DSPControl, FCSR and MSACSR hold what the instruction left.

  always_ff @(posedge clk_i) begin
    if (retire_i) {w_target_q.words, w_writes_csr_q} <= '0;
    if (takes_effect) begin
      w_target_q.is_cop2 <= x_controls_q.is_cop2;
      w_target_q.index <= x_controls_q.dest;
      w_target_q.words <= completes && holds && writes_register(op) ? x_controls_q.words : '0;
      w_writes_csr_q <= writes_csr;
      w_is_msacsr_q <= is_msacsr;
    end
    if (!rst_ni) {w_target_q.words, w_writes_csr_q} <= '0;
  end

  mips_cop_writeback u_writeback (
      .clk_i,
      .rst_ni,
      .start_i  (completes && op != CopNothing),
      .load_i   (op == CopLoad),
      .store_i  (op == CopStore),
      .words_i  (x_controls_q.words),
      .address_i(address),
      .value_i  (value),
      .port_o   (w_o),
      .dmem_ready_i,
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .retire_ready_i,
      .wanted_i (w_target_q.words != '0),
      .value_o  (w_value)
  );

  always_comb begin
    for (int i = 0; i < 4; i++) begin
      lanes_addr_o[i].word = 6'(i);
      lanes_addr_o[i].number = (w_target_q.is_cop2 ? RegCop2R0 : RegW0) | 10'(w_target_q.index);
    end
    if (!fr && !w_target_q.is_cop2) lanes_addr_o[1] = lanes_addr_o[0] | 16'd1;
    lanes_addr_o[4] = w_is_msacsr_q ? 16'(RegMsacsr) : 16'(RegFcsr);
  end

  assign lanes_valid_o = {w_writes_csr_q, w_target_q.words};
  assign lanes_data_o  = {w_is_msacsr_q ? msacsr : fcsr, w_value};

endmodule
