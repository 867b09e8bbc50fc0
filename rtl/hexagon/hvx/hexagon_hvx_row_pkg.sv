// Builds the rows of the decode tables: one function for each kind of work.
package hexagon_hvx_row_pkg;
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_hvx_pkg::*;

  localparam mode_t Plain = '0;
  localparam mode_t Signed = '{is_signed: 1'b1, default: '0};
  localparam mode_t BySigned = '{signed_second: 1'b1, default: '0};
  localparam mode_t ToUnsigned = '{unsigned_result: 1'b1, default: '0};
  localparam mode_t Subtract = '{subtract: 1'b1, default: '0};
  localparam mode_t Round = '{round: 1'b1, default: '0};
  localparam mode_t Saturate = '{saturate: 1'b1, default: '0};
  localparam mode_t Magnitude = '{magnitude: 1'b1, default: '0};
  localparam mode_t Biased = '{biased: 1'b1, default: '0};
  localparam mode_t Less = '{less: 1'b1, default: '0};
  localparam mode_t Left = '{left: 1'b1, default: '0};
  localparam mode_t Odd = '{odd: 1'b1, default: '0};
  localparam mode_t NoMatch = '{no_match: 1'b1, default: '0};
  localparam mode_t Immediate = '{immediate: 1'b1, default: '0};
  localparam mode_t Multiplies = '{multiplies: 1'b1, default: '0};
  localparam mode_t Accumulate = '{accumulate: 1'b1, default: '0};
  localparam mode_t OrInto = '{or_into: 1'b1, default: '0};
  localparam mode_t Keep = '{keep: 1'b1, default: '0};
  localparam mode_t Carry = '{carry: 1'b1, default: '0};
  localparam mode_t Inverted = '{inverted: 1'b1, default: '0};
  localparam mode_t Conditional = '{conditional: 1'b1, default: '0};
  localparam mode_t Pair = '{pair: 1'b1, default: '0};
  localparam mode_t Exchange = '{exchange: 1'b1, default: '0};
  localparam mode_t ToScalar = '{to_scalar: 1'b1, default: '0};

  localparam mode_t BothSigned = Signed | BySigned;
  localparam mode_t Descending = Left;

  function automatic controls_t make_row(unit_e unit, logic [3:0] op, lane_e lane, mode_t mode,
                                         read_e read = ReadPlain, second_e second = SecondVector);
    /*verilator no_inline_task*/
    controls_t row = '0;
    row.legal = 1'b1;
    row.unit = unit;
    row.op = op;
    row.lane = lane;
    row.element = lane;
    row.mode = mode;
    row.read = read;
    row.second = second;
    return row;
  endfunction

  function automatic lane_e half_of(lane_e lane);
    return lane_e'(lane - 2'd1);
  endfunction

  // Arithmetic.

  function automatic controls_t alu(vector_alu_op_e op, lane_e lane, mode_t mode);
    return make_row(UnitAlu, 4'(op), lane, mode, mode.pair ? ReadPairs : ReadPlain,
                    mode.magnitude ? SecondZero : SecondVector);
  endfunction

  function automatic controls_t add(lane_e lane, mode_t mode = Plain);
    return alu(mode.saturate ? VectorSaturate : VectorSum, lane, mode);
  endfunction

  function automatic controls_t subtract(lane_e lane, mode_t mode = Plain);
    return add(lane, mode | Subtract);
  endfunction

  function automatic controls_t average(lane_e lane, mode_t mode = Plain);
    return alu(VectorAverage, lane, mode);
  endfunction

  function automatic controls_t distance(lane_e lane, mode_t mode = Plain);
    return alu(VectorDistance, lane, mode | Subtract);
  endfunction

  function automatic controls_t pick(lane_e lane, mode_t mode = Plain);
    return alu(VectorPick, lane, mode | Subtract);
  endfunction

  function automatic controls_t add_widened(lane_e lane, mode_t mode = Plain);
    controls_t row = make_row(UnitAlu, 4'(VectorSum), lane, mode | Pair);
    row.first = FirstWiden;
    return row;
  endfunction

  function automatic controls_t add_masked(lane_e lane, mode_t mode = Plain);
    controls_t row = make_row(UnitAlu, 4'(VectorSum), lane, mode | Keep, ReadUpdate);
    row.mask = MaskQ23;
    return row;
  endfunction

  function automatic controls_t add_carry(mask_e carry, mode_t mode);
    controls_t row = make_row(UnitLogic, LogicFirst, Lane32, mode | Accumulate | Carry, ReadChoice);
    row.mask  = carry;
    row.flags = mode.saturate ? FlagsNone : FlagsCarry;
    return row;
  endfunction

  function automatic controls_t count(count_op_e op, lane_e lane, mode_t mode = Plain);
    return make_row(UnitCount, op, lane, mode, ReadChoice);
  endfunction

  // Logic and predicates.

  function automatic controls_t bitwise(logic_op_e op, mode_t mode = Plain);
    return make_row(UnitLogic, op, Lane32, mode);
  endfunction

  function automatic controls_t splat(lane_e lane, mask_e mask = MaskAll, mode_t mode = Plain);
    controls_t row = make_row(UnitLogic, LogicSecond, lane, mode, ReadPlain, SecondSplat);
    row.mask = mask;
    return row;
  endfunction

  // Vu inside the mask. Outside it Vv, or 0 without Keep. A second pass swaps the two.
  function automatic controls_t choose(mask_e mask, mode_t mode);
    controls_t row = make_row(UnitLogic, LogicFirst, Lane32, mode, ReadChoice);
    row.mask = mask;
    return row;
  endfunction

  function automatic controls_t predicate(mask_e mask, combine_e combine, mode_t mode = Plain);
    controls_t row = bitwise(LogicZero, mode);
    row.mask = mask;
    row.flags = FlagsMask;
    row.combine = combine;
    return row;
  endfunction

  function automatic controls_t test_bytes(combine_e combine);
    controls_t row = make_row(UnitLogic, LogicAnd, Lane32, Plain, ReadPlain, SecondScalar);
    row.flags   = FlagsNonzero;
    row.combine = combine;
    return row;
  endfunction

  function automatic controls_t prefix_sum(lane_e lane);
    controls_t row = make_row(UnitLogic, LogicPrefix, lane, Plain);
    row.mask = MaskQ23;
    return row;
  endfunction

  // Shifts.

  function automatic controls_t shift(lane_e lane, mode_t mode = Plain);
    return make_row(UnitShift, ShiftPlain, lane, mode, ReadPlain, SecondSplat);
  endfunction

  function automatic controls_t shift_each(lane_e lane, mode_t mode = Plain);
    return make_row(UnitShift, ShiftEitherWay, lane, mode);
  endfunction

  function automatic controls_t narrow(lane_e lane, mode_t mode, second_e amount = SecondSplat,
                                       shift_op_e op = ShiftNarrow);
    controls_t row = make_row(UnitShift, op, lane, mode, ReadJoined, amount);
    row.element = half_of(lane);
    return row;
  endfunction

  function automatic controls_t clamp(lane_e lane, mode_t mode);
    return narrow(lane, mode | Saturate, SecondZero);
  endfunction

  function automatic controls_t round_off(lane_e lane, mode_t mode);
    return narrow(lane, mode | Round | Saturate, SecondZero, ShiftHalfway);
  endfunction

  // Products. Each lane of the result sums the products of its elements.

  function automatic controls_t multiply(lane_e element, lane_e lane, first_e first,
                                         second_e second, mode_t mode);
    controls_t row = make_row(UnitLogic, LogicZero, lane, mode | Multiplies, ReadPlain, second);
    row.element = element;
    row.first   = first;
    if (second == SecondZip) row.read = ReadTwoPairs;
    return row;
  endfunction

  function automatic controls_t dot(lane_e element, lane_e lane, second_e second, mode_t mode);
    return multiply(element, lane, FirstPlain, second, mode);
  endfunction

  function automatic controls_t product(lane_e lane, second_e second, mode_t mode,
                                        scale_e scale = ScaleNone);
    controls_t row = dot(lane, lane, second, mode);
    row.scale = scale;
    return row;
  endfunction

  function automatic controls_t fraction(lane_e lane, second_e second, mode_t mode = Plain);
    return product(lane, second, mode | BothSigned | Saturate, Scale15);
  endfunction

  // These work on the halves of a lane, and give a pair.

  function automatic controls_t widening(lane_e lane, second_e second, mode_t mode = Plain);
    return multiply(half_of(lane), lane, FirstWiden, second, mode | Pair);
  endfunction

  function automatic controls_t across(lane_e lane, second_e second, mode_t mode = Plain);
    return multiply(half_of(lane), lane, FirstZip, second, mode | Pair);
  endfunction

  function automatic controls_t sliding(lane_e lane, second_e second, mode_t mode,
                                        logic_op_e term = LogicZero);
    controls_t row = multiply(half_of(lane), lane, FirstWindow, second, mode | Pair);
    row.op = term;
    return row;
  endfunction

  function automatic controls_t sum_distances(lane_e element, first_e first);
    controls_t row = multiply(element, Lane32, first, SecondScalar, Subtract | Pair);
    row.unit = UnitAlu;
    row.op   = 4'(VectorDistance);
    return row;
  endfunction

  function automatic controls_t long_product(second_e second, logic_op_e term, mode_t mode);
    controls_t row = multiply(Lane32, Lane32, FirstRaised, second, mode | Pair);
    row.read  = ReadPartial;
    row.op    = term;
    row.scale = Scale16;
    return row;
  endfunction

  // One step of a piecewise polynomial.
  function automatic controls_t polynomial(scale_e scale, mode_t mode);
    controls_t row = product(Lane16, SecondVector, mode | Signed | Saturate, scale);
    row.read = ReadUpdate;
    row.op   = LogicLookup;
    return row;
  endfunction

  // Permutations.

  function automatic controls_t rearrange(first_e first, lane_e lane, mode_t mode = Plain);
    controls_t row = make_row(UnitLogic, LogicFirst, lane, mode);
    row.first   = first;
    row.element = half_of(lane);
    if (first == FirstZip) row.read = ReadJoined;
    return row;
  endfunction

  function automatic controls_t permute(permute_e how, read_e read, lane_e element = Lane8,
                                        mode_t mode = Plain);
    controls_t row = make_row(UnitLogic, LogicFirst, lane_e'(element + 2'd1), mode, read);
    row.element = element;
    row.permute = how;
    return row;
  endfunction

  // Dealing out the result of a zip puts all of Vv's elements below all of Vu's.
  function automatic controls_t pack(controls_t zipped);
    controls_t row = zipped;
    row.permute = PermuteDeal;
    return row;
  endfunction

endpackage
