// Steers the registers of one slice into its two operands. Combinational.
module hexagon_hvx_operands
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
(
    input logic      en_i,         // While low, the operands are 0.
    input controls_t controls_i,
    input word_t     scalar_i,
    input logic      skew_i,
    input logic      odd_i,        // The `h` of first_e.
    input logic      odd_slice_i,  // Within the vector.
    input slice_t    a_i,
    input slice_t    a2_i,
    input slice_t    b_i,
    input slice_t    x_i,

    output slice_t first_o,
    output slice_t second_o
);

  // A widened factor leaves the other half of its lane at 0, so that only one product counts.
  function automatic slice_t widened(slice_t value);
    return widen_half(value, controls_i.lane, odd_i,
                      controls_i.mode.is_signed && !controls_i.mode.multiplies);
  endfunction

  function automatic slice_t window();
    logic [1:0] bytes = {odd_i, skew_i && controls_i.first == FirstSkewed};
    if (controls_i.lane == Lane16) begin
      return odd_i ? swap_halves(join_halves(a_i, a2_i, Lane16), Lane16) : a_i;
    end
    return {
      32'({a2_i[63:32], a_i[63:32]} >> {bytes, 3'b0}), 32'({a2_i[31:0], a_i[31:0]} >> {bytes, 3'b0})
    };
  endfunction

  function automatic slice_t first();
    case (controls_i.first)
      FirstPlain:  return a_i;
      FirstWiden:  return widened(a_i);
      FirstZip:    return zip(a2_i, a_i, controls_i.lane, odd_i);
      FirstRaised: return odd_i ? a_i : zip(a_i, '0, Lane32, 1'b0);
      default:     return window();
    endcase
  endfunction

  // The multiplier takes coefficients as bytes only if its other factors are bytes.
  function automatic slice_t byte_coefficients();
    logic [15:0] for_pass = odd_i ? scalar_i[31:16] : scalar_i[15:0];
    logic [15:0] for_slice = odd_slice_i ? scalar_i[31:16] : scalar_i[15:0];
    logic [3:0][7:0] bytes;
    logic [3:0][15:0] halves;
    case (controls_i.second)
      SecondPassBytes: bytes = {2{for_pass}};
      SecondWordByte:  bytes = {{2{for_slice[15:8]}}, {2{for_slice[7:0]}}};
      default:         bytes = scalar_i;
    endcase
    for (int i = 0; i < 4; i++) begin
      halves[i] = {{8{controls_i.mode.signed_second && bytes[i][7]}}, bytes[i]};
    end
    return controls_i.element == Lane8 ? {2{bytes}} : halves;
  endfunction

  function automatic slice_t second();
    case (controls_i.second)
      SecondVector:          return b_i;
      SecondZero:            return '0;
      SecondSplat:           return replicate({2{scalar_i}}, controls_i.lane);
      SecondScalar:          return {2{scalar_i}};
      SecondWordHalf:        return {{2{scalar_i[31:16]}}, {2{scalar_i[15:0]}}};
      SecondEven, SecondOdd: return zip(b_i, b_i, Lane32, controls_i.second == SecondOdd);
      SecondZip:             return zip(x_i, b_i, Lane16, odd_i);
      default:               return byte_coefficients();
    endcase
  endfunction

  always_comb begin
    first_o  = '0;
    second_o = '0;
    if (en_i) begin
      first_o  = first();
      second_o = second();
      if (controls_i.first == FirstWiden) second_o = widened(second_o);
    end
  end

  logic unused_controls;
  assign unused_controls = ^controls_i;

endmodule
