// Holds one step until its transfer has a response and its beat is taken, and gives a loaded value
// the form of its register. Reset is synchronous.
//
// A response is usable in the cycle in which it arrives, and is kept for as long as the step stays.
module ia64_writeback
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic      valid_i,    // Only while `ready_o` is high. Its request is accepted.
    output logic      ready_o,
    input  step_t     step_i,
    input  transfer_t transfer_i,

    input logic  dmem_rvalid_i,
    input word_t dmem_rdata_i,
    input word_t rnat_i,

    output logic      busy_o,
    output logic      beat_valid_o,
    input  logic      beat_ready_i,
    output logic      leaves_o,
    output step_t     step_o,
    output transfer_t transfer_o,
    output bypass_t   write_o
);

  logic pending_q, done;
  word_t rdata_q, rdata, low_half_q;

  assign done = busy_o && (!pending_q || dmem_rvalid_i);
  assign rdata = pending_q ? dmem_rdata_i : rdata_q;
  assign beat_valid_o = done && !step_o.silent;
  assign leaves_o = done && (step_o.silent || beat_ready_i);
  assign ready_o = !busy_o || leaves_o;

  always_ff @(posedge clk_i) begin
    if (dmem_rvalid_i) {pending_q, rdata_q} <= {1'b0, dmem_rdata_i};
    if (leaves_o) {busy_o, low_half_q} <= {1'b0, rdata};
    if (valid_i) begin
      {busy_o, pending_q} <= {1'b1, step_i.load || step_i.store};
      step_o <= step_i;
      if (step_i.load || step_i.store) transfer_o <= transfer_i;
    end
    if (!rst_ni) {busy_o, pending_q} <= '0;
  end

  // The bytes of the access, in the low bits.
  function automatic value_t loaded();
    logic [31:0] word = transfer_o.address[2] ? rdata[63:32] : rdata[31:0];
    logic [15:0] half = transfer_o.address[1] ? word[31:16] : word[15:0];
    value_t image;
    case (size_of(step_o.format))
      3'd0: image = 82'(transfer_o.address[0] ? half[15:8] : half[7:0]);
      3'd1: image = 82'(half);
      3'd2: image = 82'(word);
      3'd3: image = 82'({step_o.of_stack && rnat_i[transfer_o.address[8:3]], rdata});
      default: image = {rdata[17:0], low_half_q};
    endcase
    return image;
  endfunction

  always_comb begin
    write_o = '0;
    if (busy_o) write_o = '{step_o.file, step_o.physical, step_o.load && !done, step_o.value};
    if (busy_o && (step_o.load || step_o.converts)) begin
      if (step_o.load) write_o.value = loaded();
      if (step_o.file == FileFr) write_o.value = from_memory(write_o.value, step_o.format);
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!valid_i || ready_o)
      else $error("a step enters writeback before the last one has left");
      assert (!pending_q || busy_o)
      else $error("an access is outstanding that belongs to no step");
    end
  end
`endif

endmodule
