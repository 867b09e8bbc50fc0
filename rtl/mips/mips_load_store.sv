// Drives the data port for one access at a time, and moves bytes between their places in a register
// and in a memory word. Reset is synchronous.
//
// Every access, lwl and swr included, is a rotation by whole bytes and a byte mask. The request
// passes straight to the port. Its response is usable in the cycle in which it arrives, and is kept
// until the next request.
module mips_load_store
  import assay_lane_pkg::*;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic    valid_i,    // Only while `done_o` is high. It is taken with `dmem_ready_i`.
    input memory_t memory_i,
    input logic    signed_i,
    input word_t   address_i,  // Aligned as the access needs.
    input word_t   rt_i,

    output logic       dmem_valid_o,
    input  logic       dmem_ready_i,
    output word_t      dmem_addr_o,
    output logic       dmem_write_o,
    output logic [3:0] dmem_mask_o,
    output word_t      dmem_wdata_o,
    input  logic       dmem_rvalid_i,
    input  word_t      dmem_rdata_i,

    // The latest access.
    output logic       done_o,
    input  logic       merge_i,   // It is a load: merge its bytes into `value_i`.
    input  word_t      value_i,
    output word_t      value_o,
    output word_t      addr_o,
    output logic [3:0] mask_o,
    output word_t      wdata_o
);

  function automatic word_t rotate_right(word_t word, logic [1:0] bytes);
    return 32'({word, word} >> {bytes, 3'b0});
  endfunction

  // The request.

  logic [1:0] offset, rotation;

  assign offset = address_i[1:0];
  assign rotation = offset + 2'(memory_i.access == AccessLeft);
  assign dmem_valid_o = valid_i;
  assign dmem_addr_o = {address_i[31:2], 2'b0};
  assign dmem_write_o = memory_i.store;
  assign dmem_wdata_o = rotate_right(rt_i, -rotation);

  always_comb begin
    case (memory_i.access)
      AccessByte: dmem_mask_o = 4'b0001 << offset;
      AccessHalf: dmem_mask_o = 4'b0011 << offset;
      AccessLeft: dmem_mask_o = ~(4'b1110 << offset);
      default:    dmem_mask_o = 4'b1111 << offset;
    endcase
  end

  logic pending_q, signed_q;
  access_e access_q;
  logic [1:0] rotation_q;
  word_t rdata_q;

  always_ff @(posedge clk_i) begin
    if (dmem_rvalid_i) begin
      pending_q <= 1'b0;
      rdata_q   <= dmem_rdata_i;
    end
    if (dmem_valid_o && dmem_ready_i) begin
      pending_q <= 1'b1;
      signed_q <= signed_i;
      access_q <= memory_i.access;
      rotation_q <= rotation;
      addr_o <= dmem_addr_o;
      mask_o <= dmem_mask_o;
      wdata_o <= dmem_wdata_o;
    end
    if (!rst_ni) pending_q <= 1'b0;
  end

  // The response.

  function automatic word_t merged();
    word_t data = rotate_right(pending_q ? dmem_rdata_i : rdata_q, rotation_q);
    word_t loaded = 32'(byte_mask({4'b0, 4'({mask_o, mask_o} >> rotation_q)}));
    logic  sign = signed_q && (access_q == AccessByte ? data[7] : data[15]);
    word_t rest = access_q inside {AccessLeft, AccessRight} ? value_i : {32{sign}};
    return data & loaded | rest & ~loaded;
  endfunction

  assign done_o = !pending_q || dmem_rvalid_i;

  always_comb begin
    value_o = value_i;
    if (merge_i) value_o = merged();
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!valid_i || done_o)
      else $error("an access starts before the last one has its response");
    end
  end
`endif

endmodule
