// Everything that moves elements, for one slice of the result. Combinational.
//
// Each result byte works out where it comes from in a table of two vectors: ws (or the GPR) above,
// and wt (or wd) below. A crossbar then fetches it.
module mips_msa_permute
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import mips_msa_pkg::*;
(
    input logic         en_i,      // While low, the result is 0.
    input logic         slice_i,   // Which half of the result.
    input lane_e        lane_i,
    input logic         signed_i,
    input msa_permute_t controls_i,
    input logic [7:0]   number_i,  // An element, modulo their count, or the four picks of shf.
    input msa_vector_t  ws_i,
    input msa_vector_t  wt_i,
    input msa_vector_t  wd_i,
    input slice_t       gpr_i,

    output slice_t result_o
);

  typedef logic [3:0] place_t;  // Of a byte or an element in a vector.

  // `selector` is the lowest byte of this element of wd.
  function automatic logic [4:0] source(place_t position, lane_e lane, msa_permute_op_e op,
                                        logic upper, logic [7:0] number, logic [4:0] selector);
    /*verilator no_inline_task*/
    place_t last = 4'hf >> lane;  // The number of the last element.
    place_t element = position >> lane;
    place_t named = number[3:0] & last;
    logic [4:0] count = {1'b0, last} + 5'd1;
    logic [4:0] column = {1'b0, position & last} + {1'b0, named};
    logic [4:0] from;  // An element of the table.
    logic in_ws = 1'b1;

    case (op)
      PermuteInterleaveParity: {in_ws, from} = {element[0], 1'b0, element[3:1], upper};
      PermuteInterleaveHalf: begin
        {in_ws, from} = {element[0], 5'(element[3:1]) | (upper ? count >> 1 : '0)};
      end
      PermutePack: {in_ws, from} = {1'b0, element, upper};
      PermuteShuffle: from = {1'b0, element[3:2], number[2*element[1:0]+:2]};
      PermuteLookUp: {in_ws, from} = {1'b0, selector};
      PermuteInsert: begin
        in_ws = element == named;
        from  = in_ws ? '0 : {1'b0, element};
      end
      PermuteSplat, PermuteCopy: from = {1'b0, named};
      default: from = {1'b0, element};
    endcase

    // A slide sees a vector as rows of `count` bytes. Each row of wd continues that of ws.
    if (op == PermuteSlide) begin
      source = {(column & count) == '0, position & ~last | column[3:0] & last};
    end else begin
      source = from << lane | {in_ws, position & ~(4'hf << lane)};
    end
  endfunction

  logic [1:0][127:0] sources;
  logic [7:0][4:0] indices;
  byte_flags_t zero;
  slice_t fetched;

  always_comb begin
    sources = '0;
    indices = '0;
    zero = '0;
    if (en_i) begin
      automatic slice_t selectors = slice_i ? wd_i[127:64] : wd_i[63:0];
      sources[1] = {ws_i[127:64], controls_i.from_gpr ? gpr_i : ws_i[63:0]};
      sources[0] = controls_i.op inside {PermuteSlide, PermuteInsert} ? wd_i : wt_i;
      for (int i = 0; i < 8; i++) begin
        automatic logic [2:0] lowest = 3'(i) & 3'b111 << lane_i;
        automatic logic [7:0] selector = selectors[8*lowest+:8];
        indices[i] = source({slice_i, 3'(i)}, lane_i, controls_i.op, controls_i.upper, number_i,
                            selector[4:0]);
        zero[i] = controls_i.op == PermuteLookUp && selector >= 8'h40;
      end
    end
  end

  assay_vector_crossbar #(
      .Bytes(32)
  ) u_crossbar (
      .en_i,
      .table_i  (sources),
      .indices_i(indices),
      .zero_i   (zero),
      .result_o (fetched)
  );

  // A copy has its element in every lane, and keeps the first.
  always_comb begin
    result_o = fetched;
    if (en_i && controls_i.op == PermuteCopy) begin
      automatic byte_flags_t first = {{4{lane_i == Lane64}}, {2{lane_i >= Lane32}},
                                      lane_i >= Lane16, 1'b1};
      result_o = pick_lanes(first, fetched, {64{signed_i && fetched[63]}});
    end
  end

endmodule
