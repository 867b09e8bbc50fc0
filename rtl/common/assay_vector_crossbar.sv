// Gives each byte of a slice any byte of a table, or 0. Combinational.
module assay_vector_crossbar
  import assay_lane_pkg::*;
#(
    parameter  int unsigned Bytes     = 32,  // Of the table: a power of two.
    localparam int unsigned IndexBits = $clog2(Bytes)
) (
    input logic                      en_i,  // While low, the result is 0.
    input logic [Bytes-1:0][7:0]     table_i,
    input logic [7:0][IndexBits-1:0] indices_i,
    input byte_flags_t               zero_i,

    output slice_t result_o
);

  if (Bytes != 2 ** IndexBits) begin : gen_bad_size
    $error("Bytes is a power of two");
  end

  always_comb begin
    result_o = '0;
    if (en_i) begin
      for (int i = 0; i < 8; i++) result_o[8*i+:8] = zero_i[i] ? '0 : table_i[indices_i[i]];
    end
  end

endmodule
