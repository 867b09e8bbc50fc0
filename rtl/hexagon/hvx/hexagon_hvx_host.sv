// The debug port's way to the vector registers and predicates. Reading a vector's word takes two
// cycles, and all else takes one. Reset is synchronous.
module hexagon_hvx_host
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,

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

  logic fetched_q;

  always_comb begin
    {ready_o, write_predicate_o} = '0;
    rdata_o = '0;
    read_o  = '0;
    write_o = '0;
    if (valid_i) begin
      automatic place_t place = {1'b1, 1'b0, addr_i.number[4:0], addr_i.word[4:0], 2'b0};
      automatic logic [$clog2(VectorBytes)-1:0] first_bit = $bits(first_bit)'(32 * addr_i.word);
      ready_o = 1'b1;
      if (addr_i.number[9:5] == RegV0[9:5] && 32'(addr_i.word) < VectorBytes / 4) begin
        if (write_i) write_o = '{place: place, both_words: 1'b0, data: {2{wdata_i}}};
        else if (!fetched_q) {ready_o, read_o} = {1'b0, place};
        rdata_o = addr_i.word[0] ? slice_i[63:32] : slice_i[31:0];
      end
      if (addr_i.number[9:2] == RegQ0[9:2] && 32'(addr_i.word) < VectorBytes / 32) begin
        write_predicate_o = write_i;
        rdata_o = predicates_i[addr_i.number[1:0]][first_bit+:32];
      end
    end
  end

  always_ff @(posedge clk_i) fetched_q <= rst_ni && read_o.valid;

endmodule
