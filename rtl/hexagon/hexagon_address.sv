// Makes the address of an access, and the next value of its base. Combinational.
module hexagon_address
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic        enable_i,
    input addressing_t addressing_i,
    input size_e       size_i,
    input word_t       offset_i,
    input word_t       s_i,
    input word_t       t_i,
    input word_t       gp_i,
    input word_t [1:0] modifiers_i,
    input word_t [1:0] starts_i,      // cs0 and cs1.

    output word_t address_o,
    output word_t updated_o
);

  typedef struct packed {
    logic [3:0]  increment_high;
    logic [3:0]  k;
    logic [6:0]  increment_low;
    logic [16:0] length;
  } modifier_t;

  modifier_t modifier;
  assign modifier = modifiers_i[addressing_i.modifier];

  function automatic word_t base();
    unique case (addressing_i.base)
      BaseS:      return s_i;
      BaseZero:   return '0;
      BaseGp:     return gp_i;
      BaseOffset: return offset_i;
    endcase
  endfunction

  function automatic word_t step();
    logic signed [10:0] increment = {modifier.increment_high, modifier.increment_low};
    unique case (addressing_i.step)
      StepOffset:    return offset_i;
      StepIndex:     return t_i << addressing_i.shift;
      StepModifier:  return modifier;
      StepIncrement: return 32'(increment) << size_i;
    endcase
  endfunction

  function automatic logic [15:0] reversed(logic [15:0] bits);
    return {<<{bits}};
  endfunction

  // A circular buffer starts at cs, or else, as before V4, at a multiple of a power of two.
  function automatic word_t wrapped(word_t sum);
    word_t length = 32'(modifier.length);
    logic  has_start = modifier.k == '0 && length >= 32'd4;
    word_t start = has_start ? starts_i[addressing_i.modifier] : s_i & (~32'd3 << modifier.k);
    word_t limit = has_start ? start + length : start | length;
    return sum + (sum >= limit ? -length : sum < start ? length : '0);
  endfunction

  always_comb begin
    address_o = '0;
    updated_o = '0;
    if (enable_i) begin
      updated_o = base() + step();
      unique case (addressing_i.address)
        AddressSum:      address_o = updated_o;
        AddressS:        address_o = s_i;
        AddressReversed: address_o = {s_i[31:16], reversed(s_i[15:0])};
        AddressBelowS:   address_o = s_i - 32'd8;
      endcase
      if (addressing_i.circular) updated_o = wrapped(updated_o);
    end
  end

endmodule
