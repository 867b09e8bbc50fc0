// Loads or stores a whole vector, a doubleword in a cycle. Reset is synchronous.
//
// An address that is no multiple of 8 takes one more doubleword, and a funnel joins each to the one
// before. The inputs hold from the rise of `valid_i` until `done_o`.
module hexagon_hvx_stream
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_decode_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                   valid_i,
    input  operation_t             operation_i,
    input  logic [VectorBytes-1:0] mask_i,  // Of an aligned store.
    output logic                   done_o,

    output place_t        read_o,
    input  slice_t        data_i,
    output narrow_write_t write_o,

    output logic      request_o,
    input  logic      ready_i,
    output transfer_t transfer_o,
    input  logic      rvalid_i,
    input  pair_t     rdata_i,
    input  logic      idle_i
);

  localparam int unsigned Bits = $clog2(VectorBytes);

  typedef logic [Bits-3:0] count_t;  // Of doublewords.

  localparam count_t Doublewords = count_t'(VectorBytes / 8);

  word_t word, address;
  logic stores, splits, all_sent;
  logic primed_q;  // A store has read its first slice.
  count_t sent_q, received_q;
  slice_t previous_q, joined;

  assign word   = operation_i.word;
  assign stores = operation_i.access.stores;

  function automatic word_t effective_address();
    word_t vectors = word[31:24] == AtOffset ? 32'($signed({word[13], word[10:8]})) : '0;
    word_t sum = operation_i.scalar[31:0] + (vectors << Bits);
    return operation_i.access.unaligned ? sum : sum & ~word_t'(VectorBytes - 1);
  endfunction

  function automatic byte_flags_t store_mask();
    byte_flags_t from_address = 8'hff << address[2:0];
    if (sent_q == Doublewords) return ~from_address;
    return mask_i[{sent_q[Bits-4:0], 3'b0}+:8] & (sent_q == '0 ? from_address : '1);
  endfunction

  always_comb begin
    address = '0;
    {splits, all_sent, done_o, request_o} = '0;
    joined = '0;
    transfer_o = '0;
    write_o = '0;
    if (valid_i) begin
      automatic slice_t newer = stores ? data_i : rdata_i;
      automatic logic [2:0] skipped;
      address = effective_address();
      splits = address[2:0] != '0;
      skipped = stores ? -address[2:0] : address[2:0];
      joined = splits ? 64'({newer, previous_q} >> {skipped, 3'b0}) : newer;
      all_sent = sent_q == Doublewords + count_t'(splits);
      done_o = all_sent && idle_i;

      transfer_o.addr = {address[31:3] + 29'(sent_q), 3'b0};
      transfer_o.mask = stores ? store_mask() : '1;
      transfer_o.data = joined;
      request_o = !all_sent && (!stores || primed_q && transfer_o.mask != '0);

      if (!stores && rvalid_i && !(splits && received_q == '0)) begin
        write_o.place = {
          1'b1, staged(operation_i.slot, 1'b0), position_t'({received_q - count_t'(splits), 3'b0})
        };
        write_o.both_words = 1'b1;
        write_o.data = joined;
      end
    end
  end

  // A doubleword with nothing to store passes without a request.
  logic advances;
  assign advances = valid_i && !all_sent && (!stores || primed_q) && ready_i;

  always_comb begin
    read_o = '0;
    if (valid_i && stores && (!primed_q || advances)) begin
      read_o.valid = 1'b1;
      read_o.number = operation_i.access.new_value ? staged(operation_i.slot - word[2:1], word[0]) :
          physical_t'(word[4:0]);
      read_o.position = position_t'({sent_q + count_t'(primed_q), 3'b0});
    end
  end

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      primed_q <= 1'b1;
      if (advances) sent_q <= sent_q + 1'b1;
      if (rvalid_i) received_q <= received_q + 1'b1;
      if (stores ? advances : rvalid_i) previous_q <= stores ? data_i : rdata_i;
    end
    if (done_o || !rst_ni) begin
      primed_q   <= 1'b0;
      sent_q     <= '0;
      received_q <= '0;
    end
  end

  logic unused_fields;
  assign unused_fields = ^{operation_i, word};

endmodule
