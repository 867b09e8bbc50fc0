// Holds the value of a coprocessor instruction in writeback, and loads or stores it there, at any
// address. Reset is synchronous.
//
// An access is cut into aligned pieces as wide as the data port. The value is kept rotated so that
// each byte has the place that it has on the port, and then piece k is slice k. One that starts
// within a slice ends in a piece more, which wraps round to the bytes of slice 0 below its start.
module mips_cop_writeback
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
  import mips_cop_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic    start_i,    // Never while busy.
    input logic    load_i,
    input logic    store_i,
    input words_t  words_i,    // The size of an access.
    input xword_t  address_i,
    input vector_t value_i,

    output cop_writeback_t port_o,
    input  logic           dmem_ready_i,
    input  logic           dmem_rvalid_i,
    input  xword_t         dmem_rdata_i,
    input  logic           retire_ready_i,

    input  logic    wanted_i,  // While low, `value_o` means nothing.
    output vector_t value_o    // Once it is no longer busy.
);

  localparam int unsigned Bytes = Xlen / 8;
  localparam int unsigned Slices = 128 / Xlen;
  localparam logic [2:0] MaxOutstanding = 3'd4;

  typedef logic [$clog2(Bytes)-1:0] offset_t;
  typedef logic [$clog2(Slices)-1:0] slice_index_t;
  typedef logic [16+Bytes-1:0] bytes_t;

  logic [Slices-1:0][Bytes-1:0][7:0] value_q;
  xword_t addr_q;
  bytes_t remaining_q;  // The byte masks of this piece and all later ones.
  offset_t rotation_q;
  slice_index_t slice_q;  // Of the piece that a store offers.
  logic [$clog2(Slices):0] answered_q;
  logic [2:0] outstanding_q;
  logic stores_q, requested_q, reported_q, has_piece;

  assign has_piece = remaining_q[Bytes-1:0] != '0;

  // A rotation to the right undoes the offset of a load. For a store it stands in for one to the
  // left, and leaves each piece one slice early.
  logic [Slices-1:0][Xlen-1:0] rotated;

  function automatic vector_t rotate_right(vector_t value, offset_t bytes);
    vector_t stage = value;
    for (int i = 0; i < $bits(offset_t); i++) begin
      if (bytes[i]) stage = stage >> (8 << i) | stage << 128 - (8 << i);
    end
    return stage;
  endfunction

  always_comb begin
    rotated = '0;
    if (wanted_i || has_piece) rotated = rotate_right(value_q, rotation_q);
  end

  assign value_o = rotated;

  // A store offers each piece to both ports, and moves on when both have taken it.
  logic requested, reported, answered;

  assign port_o.busy = has_piece || outstanding_q != '0;
  assign port_o.stores = stores_q;
  assign port_o.requests = has_piece && !requested_q && outstanding_q != MaxOutstanding;
  assign port_o.reports = has_piece && stores_q && !reported_q;
  assign port_o.transfer.addr = addr_q;
  assign port_o.transfer.mask = remaining_q[Bytes-1:0];
  assign port_o.transfer.data = stores_q ? rotated[slice_q] : '0;

  assign requested = port_o.requests && dmem_ready_i;
  assign reported = port_o.reports && retire_ready_i;
  assign answered = outstanding_q != '0 && dmem_rvalid_i;

  function automatic bytes_t byte_masks(offset_t offset);
    bytes_t masks = '0;
    for (int i = 0; i < 4; i++) masks[4*i+:4] = {4{words_i[i]}};
    return masks << offset;
  endfunction

  always_ff @(posedge clk_i) begin
    if (port_o.busy) begin
      outstanding_q <= outstanding_q + 3'(requested) - 3'(answered);
      requested_q <= requested_q || requested;
      reported_q <= reported_q || reported;
      if ((requested_q || requested) && (reported_q || reported || !stores_q)) begin
        {requested_q, reported_q} <= '0;
        addr_q <= addr_q + Xlen'(Bytes);
        remaining_q <= remaining_q >> Bytes;
        slice_q <= slice_q + 1'b1;
      end
      if (answered && !stores_q) begin
        answered_q <= answered_q + 1'b1;
        for (int i = 0; i < Slices; i++) begin
          if (int'(answered_q) == i) value_q[i] <= dmem_rdata_i;
        end
        for (int i = 0; i < Bytes; i++) begin
          if (int'(answered_q) == Slices && i < int'(rotation_q))
            value_q[0][i] <= dmem_rdata_i[8*i+:8];
        end
      end
    end

    if (start_i) begin
      automatic offset_t offset = load_i || store_i ? offset_t'(address_i) : '0;
      value_q <= value_i;
      addr_q <= address_i & ~Xlen'(Bytes - 1);
      remaining_q <= load_i || store_i ? byte_masks(offset) : '0;
      rotation_q <= store_i ? -offset : offset;
      slice_q <= offset == '0 ? '0 : '1;
      answered_q <= '0;
      stores_q <= store_i;
    end
    if (!rst_ni) {remaining_q, outstanding_q, requested_q, reported_q} <= '0;
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!start_i || !port_o.busy)
      else $error("a coprocessor instruction enters writeback during an access");
    end
  end
`endif

endmodule
