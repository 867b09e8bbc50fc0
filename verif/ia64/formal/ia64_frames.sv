// The frame always fits among the physical registers beside the dirty ones, so no name reaches a
// register of a caller. This holds from reset until a return or the host sets what is no frame, or
// the host enlarges a frame above dirty registers.
module ia64_frames
  import ia64_frame_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic     debug_halted_o,
    input result_t  result,
    input updates_t updates,
    input frame_t   cfm,
    input reg_t     bottom
);

  reg_t dirty;
  logic fits, is_abused, was_abused_q;

  assign dirty = ia64_core.u_stack.dirty_q;
  assign fits = is_frame(cfm) && 8'(dirty) + 8'(cfm.sof) <= 8'(RingSize);
  assign is_abused = (debug_halted_o && !fits) ||
      (result.stack_operation == StackReturn && !is_frame(updates.cfm));

  always_ff @(posedge clk_i) was_abused_q <= rst_ni && (was_abused_q || is_abused);

  // The fills of a return land where the frame that it discards may have been.
  always_comb begin
    if (!was_abused_q && !is_abused) begin
      assert (bottom < RingSize);
      assert (is_frame(cfm));
      if (result.stack_operation != StackReturn) assert (fits);
      else assert (fits || (ia64_core.x_begun_q && dirty <= updates.cfm.sol));
    end
  end

endmodule

bind ia64_core ia64_frames u_frames (.*);
