// What the proofs of assertions assume of the memories and the host, and nothing else does. These
// are the rules of docs/ports.md that bind a core's surroundings.
module port_assumptions
  import assay_pkg::*;
(
    input logic rst_ni,

    input logic        imem_rvalid_i,
    input int unsigned fetches_q,
    input logic        dmem_rvalid_i,
    input int unsigned accesses_q,

    input logic        debug_valid_i,
    input logic [ 2:0] debug_op_i,
    input logic [15:0] debug_addr_i,
    input logic [31:0] debug_wdata_i,
    input logic        debug_halted_o,
    input logic        debug_waited_q,
    input logic [50:0] debug_payload_q,

    input logic imem_waited_q,
    input logic retire_waited_q,
    input logic commit
);

  always_comb begin
    if (rst_ni) begin
      assume (!imem_rvalid_i || fetches_q != 0);
      assume (!dmem_rvalid_i || accesses_q != 0);
      assume (!debug_valid_i || debug_halted_o || debug_op_i == DebugHalt);
      if (debug_waited_q)
        assume (debug_valid_i && {debug_op_i, debug_addr_i, debug_wdata_i} == debug_payload_q);
    end else begin
      assume (!debug_valid_i);
    end

    // They leave the core free to run, to wait and to be stopped.
    cover (commit && retire_waited_q && imem_waited_q && debug_valid_i);
  end

endmodule

bind assay_port_checks port_assumptions u_port_assumptions (.*);
