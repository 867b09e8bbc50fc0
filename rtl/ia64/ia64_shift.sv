// Shifts, extracts, deposits, extends and tests bits. Combinational.
//
// One funnel shifter moves the source into place, and a mask keeps the field. A shift by a register
// is a field of 64 bits, and any field ends at bit 63 at the latest.
//
//              funnel            field             elsewhere
//   extract    b:b >> position   the low bits      0, or the field's top bit
//   deposit    a:a << position   from `position`   b
//   pair       a:b >> position   all
module ia64_shift
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic   en_i,        // While low, the outputs are 0.
    input shift_t controls_i,
    input word_t  a_i,
    input gr_t    b_i,

    output word_t result_o,
    output logic  relation_o
);

  function automatic word_t funnel(word_t high, word_t low, logic [5:0] distance);
    logic [127:0] stage = {high, low};
    for (int rank = 5; rank >= 0; rank--) if (distance[rank]) stage >>= 2 ** rank;
    return stage[63:0];
  endfunction

  function automatic logic [64:0] shift();
    logic extracts = controls_i.operation == ShiftExtract;
    logic deposits = controls_i.operation == ShiftDeposit;
    word_t count = deposits ? b_i.value : a_i;
    logic too_far = controls_i.variable && count[63:6] != '0;
    logic [5:0] position = controls_i.variable ? count[5:0] : controls_i.position;
    logic [6:0] reach = 7'(position) + 7'(controls_i.length);
    logic [5:0] top = reach[6] ? '1 : reach[5:0];
    logic top_bit = b_i.value[top];

    word_t moved = funnel(
        extracts ? b_i.value : a_i, deposits ? a_i : b_i.value, deposits ? -position : position
    );
    logic [5:0] lowest = deposits ? position : '0;
    logic [5:0] highest = extracts ? top - position : top;
    word_t field = too_far ? '0 : {64{1'b1}} << lowest & {64{1'b1}} >> ~highest;
    word_t elsewhere = deposits && !controls_i.variable ? b_i.value :
        {64{controls_i.is_signed && top_bit}};
    logic tested = controls_i.tests_nat ? b_i.nat : top_bit;
    return {tested == controls_i.tests_set, moved & field | elsewhere & ~field};
  endfunction

  always_comb begin
    {relation_o, result_o} = '0;
    if (en_i) {relation_o, result_o} = shift();
  end

endmodule
