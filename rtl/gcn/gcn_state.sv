// The architectural registers other than the pc, shared between the pipeline and the debug port.
//
// `read_i` starts a read of operands a and b. Their values follow in the next cycle, and hold as
// long as gcn_regfile says. The debug port, active only while the pipeline is not, borrows operand
// a and the write port.
module gcn_state
  import assay_pkg::*;
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic           read_i,
    input  source_t        a_i,
    input  source_t        b_i,
    input  logic    [15:0] simm16_i,   // Of the instruction whose operands are delivered.
    input  logic    [31:0] literal_i,
    output logic    [63:0] a_o,
    output logic    [63:0] b_o,

    input  destination_t        write_i,
    input  logic         [63:0] write_data_i,
    output logic         [63:0] written_o,

    input  logic    status_write_i,
    input  status_t status_i,
    output status_t status_o,

    input  logic             debug_valid_i,
    output logic             debug_ready_o,
    input  logic             debug_write_i,
    input  reg_addr_t        debug_addr_i,
    input  logic      [31:0] debug_wdata_i,
    output logic      [31:0] debug_rdata_o
);

  localparam status_t StatusBits = '{scc: 1'b1, mode: 32'hf01f_ffff, trapsts: 32'he03f_01ff};

  // The debug port. A write takes one cycle, and a read two.

  logic debug_started_q, debug_is_sgpr, debug_write;
  sgpr_t debug_sgpr;
  source_t debug_source;

  assign debug_sgpr = debug_addr_i.number[6:0];
  assign debug_is_sgpr = debug_addr_i[15:7] == '0 && debug_sgpr != NoSgpr;
  assign debug_write = debug_valid_i && debug_write_i;
  assign debug_ready_o = debug_write_i || debug_started_q;

  always_ff @(posedge clk_i) debug_started_q <= debug_valid_i && !debug_ready_o;

  always_comb begin
    debug_source = '{origin: FromRegister, wide: 1'b0, number: debug_sgpr};
    case (debug_addr_i)
      16'(RegScc): debug_source.origin = FromScc;
      16'(RegMode): debug_source.origin = FromMode;
      16'(RegTrapsts): debug_source.origin = FromTrapsts;
      default: if (!debug_is_sgpr) debug_source = '{origin: FromInteger, wide: 1'b0, number: '0};
    endcase
  end

  assign debug_rdata_o = a_o[31:0];

  // SCC, MODE and TRAPSTS.

  status_t status_q;

  assign status_o = status_q & StatusBits;

  always_ff @(posedge clk_i) begin
    if (status_write_i) status_q <= status_i;
    if (debug_write) begin
      if (debug_addr_i == 16'(RegScc)) status_q.scc <= debug_wdata_i[0];
      if (debug_addr_i == 16'(RegMode)) status_q.mode <= debug_wdata_i;
      if (debug_addr_i == 16'(RegTrapsts)) status_q.trapsts <= debug_wdata_i;
    end
  end

  // The register file and the operands.

  source_t a, a_q, b_q;
  destination_t write;
  zero_flags_t zero;
  logic read;
  logic [63:0] write_data, a_pair, b_pair;

  always_comb begin
    read = read_i || debug_valid_i;
    a = a_i;
    write = write_i;
    write_data = write_data_i;
    if (debug_valid_i) begin
      a = debug_source;
      write = '{valid: debug_write && debug_is_sgpr, wide: 1'b0, number: debug_sgpr};
      write_data[31:0] = debug_wdata_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (read) begin
      a_q <= a;
      b_q <= b_i;
    end
  end

  gcn_regfile u_regfile (
      .clk_i,
      .rst_ni,
      .read_i(read),
      .read_pair_i({b_i.number[6:1], a.number[6:1]}),
      .read_data_o({b_pair, a_pair}),
      .zero_o(zero),
      .write_i(write),
      .write_data_i(write_data),
      .written_o
  );

  gcn_operand u_a (
      .source_i(a_q),
      .pair_i(a_pair),
      .zero_i(zero),
      .status_i(status_o),
      .simm16_i(16'b0),  // The constant is only ever operand b.
      .literal_i,
      .value_o(a_o)
  );

  gcn_operand u_b (
      .source_i(b_q),
      .pair_i(b_pair),
      .zero_i(zero),
      .status_i('{default: '0, scc: status_o.scc}),  // MODE and TRAPSTS are only ever operand a.
      .simm16_i,
      .literal_i,
      .value_o(b_o)
  );

endmodule
