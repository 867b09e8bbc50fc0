// The debug port's way to the vector registers and predicates. Reset is synchronous.
//
// An operation takes one cycle, but a vector's word must first come from the RAM. Hosts read words
// in order, so each read fetches the one after it, and only a read out of order takes two cycles.
module hexagon_hvx_host
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,
    input logic packet_i,  // A packet is using the registers.

    input  logic                 valid_i,
    output logic                 ready_o,
    input  logic                 write_i,
    input  assay_pkg::reg_addr_t addr_i,
    input  word_t                wdata_i,
    output word_t                rdata_o,

    output place_t        read_o,
    input  slice_t        slice_i,
    output narrow_write_t write_o,

    input  logic [3:0][VectorBytes-1:0] predicates_i,
    output logic                        write_predicate_o
);

  localparam int unsigned WordBits = $clog2(VectorBytes / 4);

  typedef struct packed {
    vector_t             number;
    logic [WordBits-1:0] word;
  } index_t;

  index_t fetch, fetched_q;
  logic has_fetched_q;

  function automatic place_t place_of(index_t index);
    return {1'b1, physical_t'(index.number), position_t'({index.word, 2'b0})};
  endfunction

  always_comb begin
    {ready_o, write_predicate_o} = '0;
    rdata_o = '0;
    read_o  = '0;
    write_o = '0;
    fetch   = '0;
    if (valid_i) begin
      automatic index_t index = {addr_i.number[4:0], addr_i.word[WordBits-1:0]};
      automatic logic [$clog2(VectorBytes)-1:0] first_bit = $bits(first_bit)'(32 * addr_i.word);
      ready_o = 1'b1;
      if (addr_i.number[9:5] == RegV0[9:5] && 32'(addr_i.word) < VectorBytes / 4) begin
        if (write_i) begin
          write_o = '{place: place_of(index), both_words: 1'b0, data: {2{wdata_i}}};
        end else begin
          ready_o = has_fetched_q && fetched_q == index;
          rdata_o = index.word[0] ? slice_i[63:32] : slice_i[31:0];
          fetch   = index + index_t'(ready_o);
          read_o  = place_of(fetch);
        end
      end
      if (addr_i.number[9:2] == RegQ0[9:2] && 32'(addr_i.word) < VectorBytes / 32) begin
        write_predicate_o = write_i;
        rdata_o = predicates_i[addr_i.number[1:0]][first_bit+:32];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (read_o.valid) {has_fetched_q, fetched_q} <= {1'b1, fetch};
    if (write_o.place.valid || packet_i || !rst_ni) has_fetched_q <= 1'b0;
  end

endmodule
