// Shifts left until the top bit is set. Combinational. 0 stays 0, with any count.
module assay_float_normalize #(
    parameter  int unsigned Width      = 64,
    localparam int unsigned CountWidth = $clog2(Width)
) (
    input logic             en_i,    // While low, the outputs are 0.
    input logic [Width-1:0] value_i,

    output logic [     Width-1:0] value_o,
    output logic [CountWidth-1:0] count_o
);

  // A binary search: each rank of the shifter finds its own bit of the count.
  always_comb begin
    value_o = '0;
    count_o = '0;
    if (en_i) begin
      value_o = value_i;
      for (int rank = CountWidth - 1; rank >= 0; rank--) begin
        count_o[rank] = value_o >> (Width - 2 ** rank) == '0;
        if (count_o[rank]) value_o = value_o << 2 ** rank;
      end
    end
  end

endmodule
