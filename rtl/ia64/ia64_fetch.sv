// Drives a 128-bit instruction port (docs/ports.md), and offers the slots of consecutive bundles.
// Reset is synchronous.
//
// A bundle lasts at least two cycles, so it is enough to fetch one ahead.
//
// - `redirect_i` drops what is offered, and goes on from `redirect_pc_i`.
// - A new request is made only after a cycle with `enable_i` high.
module ia64_fetch
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    output logic    imem_valid_o,
    input  logic    imem_ready_i,
    output word_t   imem_addr_o,
    input  logic    imem_rvalid_i,
    input  bundle_t imem_rdata_i,

    input  logic  enable_i,
    input  logic  redirect_i,
    input  word_t redirect_pc_i,
    output logic  idle_o,

    output logic          valid_o,
    input  logic          ready_i,
    input  logic          ends_bundle_i,
    output bundle_t       bundle_o,
    output logic    [3:0] slot_o
);

  typedef logic [59:0] bundle_addr_t;

  // A request counts from the cycle in which it is on the port until its response. The oldest
  // `unwanted_q` of them belong to an abandoned path, and one more may be wanted.
  logic wanted_q, buffered_q;
  logic [1:0] unwanted_q, unwanted_d;
  bundle_addr_t addr_q, next_q, next;
  bundle_t buffer_q;
  logic arrives, awaited, has_next, moves_on, keeps_next, requests;

  assign arrives = imem_rvalid_i && unwanted_q == '0;
  assign awaited = wanted_q && !arrives;
  assign has_next = buffered_q || arrives;
  assign moves_on = !valid_o || (ready_i && ends_bundle_i);
  assign keeps_next = has_next && !moves_on;
  assign unwanted_d = unwanted_q + 2'(redirect_i && awaited) - 2'(imem_rvalid_i && !arrives);
  assign requests = enable_i && (redirect_i || !(awaited || keeps_next)) &&
      (!imem_valid_o || imem_ready_i) && unwanted_d != '1;
  assign next = redirect_i ? redirect_pc_i[63:4] : next_q;

  assign imem_addr_o = {addr_q, 4'b0};
  assign idle_o = !wanted_q && unwanted_q == '0;

  always_ff @(posedge clk_i) begin
    imem_valid_o <= requests || (imem_valid_o && !imem_ready_i);
    wanted_q <= requests || (awaited && !redirect_i);
    unwanted_q <= unwanted_d;
    if (requests) addr_q <= next;
    next_q <= next + bundle_addr_t'(requests);

    buffered_q <= keeps_next;
    if (arrives) buffer_q <= imem_rdata_i;
    if (moves_on) valid_o <= has_next;
    if (moves_on && has_next) bundle_o <= buffered_q ? buffer_q : imem_rdata_i;
    if (valid_o && ready_i) slot_o <= ends_bundle_i ? '0 : slot_o + 4'd1;

    if (redirect_i) slot_o <= redirect_pc_i[3:0];
    if (redirect_i || !rst_ni) {valid_o, buffered_q} <= '0;
    if (!rst_ni) {imem_valid_o, wanted_q, unwanted_q} <= '0;
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!(wanted_q && buffered_q))
      else $error("fetch has asked for a bundle that it has no room for");
    end
  end
`endif

endmodule
