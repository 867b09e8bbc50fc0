// Uses the data port for one access at a time, and moves bytes between their places in a register
// and in a memory word. Reset is synchronous.
//
// Every access, lwl and swr included, is a rotation by whole bytes and a byte mask. The request
// passes straight to the port. Its response is usable in the cycle in which it arrives, and is kept
// until the next request.
module mips_load_store
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic    valid_i,    // Only while `done_o` is high. It is taken with `dmem_ready_i`.
    input access_e access_i,
    input logic    signed_i,   // Never with a doubleword.
    input logic    doubleword_i,
    input xword_t  address_i,  // Aligned as the access needs.
    input xword_t  rt_i,

    output transfer_t request_o,
    input  logic      dmem_ready_i,
    input  logic      dmem_rvalid_i,
    input  xword_t    dmem_rdata_i,

    // The latest access.
    output logic      done_o,
    input  logic      merge_i,  // It is a load: merge its bytes into `value_i`.
    input  xword_t    value_i,
    output xword_t    value_o,
    output transfer_t latest_o
);

  typedef logic [$clog2(Xlen/8)-1:0] offset_t;

  function automatic xword_t rotate_right(xword_t value, offset_t bytes);
    return Xlen'({value, value} >> {bytes, 3'b0});
  endfunction

  // The request.

  offset_t offset, last_byte, rotation;
  mask_t container;  // The aligned word or doubleword that holds the address.

  assign offset = address_i[$bits(offset)-1:0];
  assign last_byte = doubleword_i ? '1 : offset_t'(3);
  assign container = doubleword_i ? '1 : mask_t'(4'b1111) << (offset & ~last_byte);
  assign rotation = access_i == AccessLeft ? offset - last_byte : offset;

  always_comb begin
    request_o.addr = {address_i[Xlen-1:$bits(offset)], offset_t'(0)};
    request_o.data = rotate_right(rt_i, -rotation);
    case (access_i)
      AccessByte: request_o.mask = mask_t'(1'b1) << offset;
      AccessHalf: request_o.mask = mask_t'(2'b11) << offset;
      AccessLeft: request_o.mask = container & ~(~mask_t'(1) << offset);
      default:    request_o.mask = container & ~mask_t'(0) << offset;
    endcase
  end

  logic pending_q, signed_q;
  access_e access_q;
  offset_t rotation_q;
  xword_t rdata_q;

  always_ff @(posedge clk_i) begin
    if (dmem_rvalid_i) begin
      pending_q <= 1'b0;
      rdata_q   <= dmem_rdata_i;
    end
    if (valid_i && dmem_ready_i) begin
      pending_q <= 1'b1;
      signed_q <= signed_i;
      access_q <= access_i;
      rotation_q <= rotation;
      latest_o <= request_o;
    end
    if (!rst_ni) pending_q <= 1'b0;
  end

  // The response.

  function automatic xword_t merged();
    xword_t data = rotate_right(pending_q ? dmem_rdata_i : rdata_q, rotation_q);
    mask_t  mask = mask_t'({2{latest_o.mask}} >> rotation_q);
    xword_t loaded = Xlen'(byte_mask(8'(mask)));
    logic   sign = signed_q && (access_q == AccessByte ? data[7] : data[15]);
    xword_t rest = access_q inside {AccessLeft, AccessRight} ? value_i : {Xlen{sign}};
    xword_t value = data & loaded | rest & ~loaded;
    return signed_q ? extend(value[31:0]) : value;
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
