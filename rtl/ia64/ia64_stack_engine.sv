// The register stack engine. Reset is synchronous, and empties the stack.
//
// Going up, the ring of physical registers holds the dirty registers of callers, the current frame
// from `bottom_o`, and free ones. The engine is lazy: it spills only when a frame would grow into
// dirty registers, and fills only what a return needs.
//
// A request holds until `commit_i`. The engine first asks for the transfers that it needs, one
// doubleword each. The request may commit once it asks for none.
module ia64_stack_engine
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input stack_e operation_i,  // StackNone is no request.
    input reg_t   sof_i,        // Of the current frame.
    input reg_t   sol_i,
    input reg_t   new_sof_i,    // Of the frame that is allocated or restored.
    input reg_t   new_sol_i,
    input logic   commit_i,

    output stack_transfer_t transfer_o,
    input  logic            transfer_ready_i,
    output reg_t            oldest_o,          // The physical register that spills next.
    input  gr_t             oldest_i,
    output word_t           data_o,            // Of a spill, or else 0.

    // A collection arrives from memory.
    input logic        fill_rnat_i,
    input logic [62:0] fill_data_i,

    // The registers that the frame gains with no value, as in ia64_gr_file.
    output logic clear_o,
    output reg_t clear_first_o,
    output reg_t clear_end_o,

    input  logic  write_pointer_i,  // Sets ar.bsp and ar.bspstore, with nothing dirty.
    input  logic  write_rnat_i,
    input  word_t write_data_i,
    output reg_t  bottom_o,
    output word_t bsp_o,
    output word_t bspstore_o,
    output word_t rnat_o
);

  // The index of a doubleword in memory. The last of every 64 is a collection of NaT bits.
  typedef logic [60:0] pointer_t;

  pointer_t bsp_q, bspstore_q;
  logic [62:0] rnat_q;
  reg_t dirty_q, oldest;

  assign bsp_o = {bsp_q, 3'b0};
  assign bspstore_o = {bspstore_q, 3'b0};
  assign rnat_o = {1'b0, rnat_q};
  assign oldest = ring_subtract(bottom_o, dirty_q, RingSize);
  assign oldest_o = FirstRenamed + oldest;
  assign data_o = !transfer_o.spills ? '0 : transfer_o.collection ? rnat_o : oldest_i.value;

  logic returns, reframes;
  reg_t below, above;  // How far the new frame reaches to either side of `bottom_o`.

  assign returns = operation_i == StackReturn;
  assign reframes = operation_i == StackAllocate || returns;
  assign below = returns ? new_sol_i : '0;
  assign above = new_sof_i - below;

  assign clear_o = commit_i && reframes && above > sof_i;
  assign clear_first_o = ring_add(bottom_o, sof_i, RingSize);
  assign clear_end_o = ring_add(bottom_o, above, RingSize);

  always_comb begin
    logic spills, fills;
    spills = reframes && dirty_q > below && 8'(dirty_q) + 8'(above) > 8'(RingSize);
    if (operation_i == StackFlush) spills = dirty_q != '0 || bspstore_q[5:0] == '1;
    fills = dirty_q < below;

    transfer_o = '0;
    if (spills || fills) begin
      {transfer_o.valid, transfer_o.spills} = {1'b1, spills};
      transfer_o.address = {bspstore_q - pointer_t'(fills), 3'b0};
      transfer_o.collection = transfer_o.address[8:3] == '1;
      transfer_o.filled = FirstRenamed + ring_subtract(oldest, 7'd1, RingSize);
    end
  end

  // ar.bsp after a call or a return. It steps over a collection for every 63 registers, counted
  // from the start of its group when it rises, and from the end when it falls.
  function automatic pointer_t moved_bsp(reg_t registers);
    logic [5:0] passed = returns ? 6'd62 - bsp_q[5:0] : bsp_q[5:0];
    logic [7:0] reach = 8'(passed) + 8'(registers);
    logic [8:0] distance = 9'(registers) + 9'(reach >= 8'd63) + 9'(reach >= 8'd126);
    return bsp_q + pointer_t'(signed'(returns ? -distance : distance));
  endfunction

  always_ff @(posedge clk_i) begin
    if (transfer_o.valid && transfer_ready_i) begin
      bspstore_q <= transfer_o.spills ? bspstore_q + 1'b1 : transfer_o.address[63:3];
      if (!transfer_o.collection) begin
        dirty_q <= transfer_o.spills ? dirty_q - 7'd1 : dirty_q + 7'd1;
        if (transfer_o.spills) rnat_q[bspstore_q[5:0]] <= oldest_i.nat;
      end
    end
    if (commit_i && (operation_i == StackCall || returns)) begin
      bsp_q <= moved_bsp(returns ? new_sol_i : sol_i);
      dirty_q <= returns ? dirty_q - new_sol_i : dirty_q + sol_i;
      bottom_o <= returns ? ring_subtract(bottom_o, new_sol_i, RingSize) :
          ring_add(bottom_o, sol_i, RingSize);
    end
    if (write_pointer_i) {bsp_q, bspstore_q, dirty_q} <= {{2{write_data_i[63:3]}}, 7'b0};
    if (fill_rnat_i) rnat_q <= fill_data_i;
    if (write_rnat_i) rnat_q <= write_data_i[62:0];
    if (!rst_ni) {bottom_o, dirty_q} <= '0;
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!(commit_i && transfer_o.valid))
      else $error("a frame changes before its spills and fills are made");
    end
  end
`endif

endmodule
