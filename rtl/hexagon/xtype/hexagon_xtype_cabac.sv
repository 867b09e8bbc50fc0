// One step of H.264's arithmetic decoder: decbin. Combinational.
module hexagon_xtype_cabac
  import hexagon_xtype_pkg::*;
(
    input logic        en_i,       // While low, the output is 0.
    input logic [31:0] range_i,
    input logic [31:0] offset_i,
    input logic [ 4:0] position_i,  // Both move left by this first.
    input logic [ 5:0] state_i,
    input logic        likely_i,   // The more probable symbol.

    output front_t front_o
);

  // For each state, the standard's transIdxLPS and rangeTabLPS: after the less probable symbol, the
  // next state, and the next range for each quarter that the range was in.
  typedef struct packed {
    logic [7:0]      next_state;
    logic [3:0][7:0] ranges;
  } unlikely_t;

  localparam logic [39:0] Unlikely[64] = '{
    40'h00_f0d0b080, 40'h00_e3c5a780, 40'h01_d8bb9e80, 40'h02_cdb2967b,
    40'h02_c3a98e74, 40'h04_b9a0876f, 40'h04_af988069, 40'h05_a6907a64,
    40'h06_9e89745f, 40'h07_96826e5a, 40'h08_8e7b6855, 40'h09_87756351,
    40'h09_806f5e4d, 40'h0b_7a695949, 40'h0b_74645545, 40'h0c_6e5f5042,
    40'h0d_685a4c3e, 40'h0d_6356483b, 40'h0f_5e514538, 40'h0f_594d4135,
    40'h10_55493e33, 40'h10_50453b30, 40'h12_4c42382e, 40'h12_483f352b,
    40'h13_453b3229, 40'h13_41383027, 40'h15_3e362d25, 40'h15_3b332b23,
    40'h16_38302921, 40'h16_352e2720, 40'h17_322b251e, 40'h18_3029231d,
    40'h18_2d27211b, 40'h19_2b251f1a, 40'h1a_29231e18, 40'h1a_27211c17,
    40'h1b_25201b16, 40'h1b_231e1a15, 40'h1c_211d1814, 40'h1d_1f1b1713,
    40'h1d_1e1a1612, 40'h1e_1c191511, 40'h1e_1b171410, 40'h1e_1916130f,
    40'h1f_1815120e, 40'h20_1714110e, 40'h20_1613100d, 40'h21_15120f0c,
    40'h21_14110e0c, 40'h21_13100e0b, 40'h22_120f0d0b, 40'h22_110f0c0a,
    40'h23_100e0c0a, 40'h23_0f0d0b09, 40'h23_0e0c0b09, 40'h24_0e0c0a08,
    40'h24_0d0b0908, 40'h24_0c0b0907, 40'h25_0c0a0907, 40'h25_0b0a0807,
    40'h25_0b090806, 40'h26_0a090706, 40'h26_09080706, 40'h3f_02020202
  };

  function automatic front_t decode();
    front_t front = '0;
    logic [8:0] range = 9'(range_i << position_i >> 23);
    logic [31:0] offset = offset_i << position_i;
    unlikely_t unlikely = Unlikely[state_i];
    logic [8:0] unlikely_range = 9'(unlikely.ranges[range[7:6]]);
    logic [8:0] likely_range = range - unlikely_range;
    logic is_likely = offset[31:23] < likely_range;

    front.predicate[0] = likely_i == is_likely;
    if (is_likely) begin
      front.lanes.value = {offset, likely_range, 14'b0, likely_i, 8'(state_i) + 8'(state_i < 62)};
    end else begin
      offset[31:23] -= likely_range;
      front.lanes.value = {
        offset, unlikely_range, 14'b0, likely_i != (state_i == '0), unlikely.next_state
      };
    end
    return front;
  endfunction

  always_comb begin
    front_o = '0;
    if (en_i) front_o = decode();
  end

endmodule
