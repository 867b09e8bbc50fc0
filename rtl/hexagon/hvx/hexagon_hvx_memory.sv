// Runs one memory instruction. Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until `done_o`, when no request is outstanding.
module hexagon_hvx_memory
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                        valid_i,
    input  operation_t                  operation_i,
    input  logic                        after_gather_i,  // In the same packet.
    input  logic [3:0][VectorBytes-1:0] predicates_i,
    output logic                        done_o,

    output place_t        read_a_o,
    output place_t        read_b_o,
    input  slice_t        slice_a_i,
    input  slice_t        slice_b_i,
    output narrow_write_t write_o,

    output logic      dmem_valid_o,
    input  logic      dmem_ready_i,
    output logic      dmem_write_o,
    output transfer_t dmem_transfer_o,
    input  logic      dmem_rvalid_i,
    input  pair_t     dmem_rdata_i,

    output logic report_valid_o,  // Of the store in `dmem_transfer_o`.
    input  logic report_ready_i
);

  logic indexed, ready, rvalid, idle;
  logic stream_done, stream_request, indexed_done, indexed_request, indexed_writes;
  logic [VectorBytes-1:0] mask, gathered;
  pair_t rdata;
  place_t stream_read, indexed_read;
  transfer_t stream_transfer, indexed_transfer, transfer;
  narrow_write_t stream_write, indexed_write;

  assign indexed = operation_i.access.indexed;

  always_comb begin
    mask = '1;
    if (valid_i) begin
      automatic logic [1:0] number = indexed ? operation_i.word[6:5] : operation_i.word[12:11];
      automatic logic inverted = !indexed && operation_i.word[5];
      if (operation_i.access.masked) mask = predicates_i[number] ^ {VectorBytes{inverted}};
      else if (after_gather_i) mask = gathered;
    end
  end

  hexagon_hvx_stream #(
      .VectorBytes(VectorBytes)
  ) u_stream (
      .clk_i,
      .rst_ni,
      .valid_i   (valid_i && !indexed),
      .operation_i,
      .mask_i    (mask),
      .done_o    (stream_done),
      .read_o    (stream_read),
      .data_i    (slice_a_i),
      .write_o   (stream_write),
      .request_o (stream_request),
      .ready_i   (ready),
      .transfer_o(stream_transfer),
      .rvalid_i  (rvalid),
      .rdata_i   (rdata),
      .idle_i    (idle)
  );

  hexagon_hvx_indexed #(
      .VectorBytes(VectorBytes)
  ) u_indexed (
      .clk_i,
      .rst_ni,
      .valid_i        (valid_i && indexed),
      .operation_i,
      .mask_i         (mask),
      .done_o         (indexed_done),
      .gathered_o     (gathered),
      .read_data_o    (indexed_read),
      .read_offsets_o (read_b_o),
      .data_i         (slice_a_i),
      .offsets_i      (slice_b_i),
      .write_o        (indexed_write),
      .request_o      (indexed_request),
      .ready_i        (ready),
      .request_write_o(indexed_writes),
      .transfer_o     (indexed_transfer),
      .rdata_i        (rdata),
      .idle_i         (idle)
  );

  // The outputs of the idle one are 0.
  assign done_o   = stream_done || indexed_done;
  assign read_a_o = stream_read | indexed_read;
  assign write_o  = stream_write | indexed_write;
  assign transfer = stream_transfer | indexed_transfer;

  hexagon_hvx_bus u_bus (
      .clk_i,
      .rst_ni,
      .valid_i   (stream_request || indexed_request),
      .ready_o   (ready),
      .write_i   (indexed ? indexed_writes : operation_i.access.stores),
      .transfer_i(transfer),
      .rvalid_o  (rvalid),
      .rdata_o   (rdata),
      .idle_o    (idle),
      .dmem_valid_o,
      .dmem_ready_i,
      .dmem_write_o,
      .dmem_transfer_o,
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .report_valid_o,
      .report_ready_i
  );

endmodule
