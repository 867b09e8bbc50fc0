// The vocabulary of the vector unit. docs/hvx-core.md shows how its parts fit together.
//
// No type here depends on the vector length or on the width of the datapath.
package hexagon_hvx_pkg;
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_pkg::*;

  // The register file.

  typedef logic [1:0] slot_t;  // Counts the vector instructions of a packet.
  typedef logic [4:0] vector_t;
  typedef logic [5:0] physical_t;  // v0-v31, and then two staged results for each slot.
  typedef logic [6:0] position_t;  // Of a byte in a vector.

  localparam int unsigned StagedVectors = 8;
  localparam logic [9:0] RegV0 = 10'd128;
  localparam logic [9:0] RegQ0 = 10'd160;

  function automatic physical_t staged(slot_t slot, logic half);
    return {3'b100, slot, half};
  endfunction

  typedef struct packed {
    logic      valid;
    physical_t number;
    position_t position;
  } place_t;

  // A write of one word, or of both words of a slice.
  typedef struct packed {
    place_t place;
    logic   both_words;
    slice_t data;
  } narrow_write_t;

  // The registers that a packet will write when it commits.
  typedef struct packed {
    logic [StagedVectors-1:0]    vector_valid;
    vector_t [StagedVectors-1:0] vector;
    logic [3:0]                  predicate_valid;
    logic [3:0][1:0]             predicate;
  } results_t;

  // The controls of the lanes.

  // What the four read ports give. A pair's second pass has h = 1, and d is the destination.
  typedef enum logic [2:0] {
    //                a        a2      b      x
    ReadPlain,     // u        u ^ 1   v      d ^ h
    ReadPairs,     // u ^ h            v ^ h
    ReadJoined,    // v        u              d ^ h
    ReadChoice,    // u, v                    v, u
    ReadUpdate,    // d        u       u      d
    ReadTwoPairs,  // u        u ^ 1   v      v ^ 1
    ReadPartial    // u        d ^ 1   v      d
  } read_e;

  // The first operand. `h` chooses the even or the odd half of a lane.
  typedef enum logic [2:0] {
    FirstPlain,
    FirstWiden,   // That half of a, extended. The second operand is widened too.
    FirstZip,     // That half of a2, over that half of a.
    FirstWindow,  // A lane of {a2, a}, from that half on.
    FirstSkewed,  // The same, a byte further if the instruction says so.
    FirstRaised   // For the low word of a 64-bit product: a << 16.
  } first_e;

  // The second operand. The scalar is Rt, and i counts words.
  typedef enum logic [3:0] {
    SecondVector,
    SecondZero,
    SecondSplat,      // The scalar's first lane, in every lane.
    SecondScalar,     // The whole scalar, in every word.
    SecondWordBytes,  // The two bytes of Rt.h[i % 2].
    SecondPassBytes,  // The two bytes of Rt.h[h].
    SecondWordHalf,   // Rt.h[i % 2], twice.
    SecondWordByte,   // Rt.b[i % 4], twice.
    SecondEven,       // The low half of b's word, twice.
    SecondOdd,
    SecondZip         // As FirstZip, of x and b.
  } second_e;

  typedef enum logic [1:0] {
    UnitLogic,
    UnitAlu,
    UnitShift,
    UnitCount
  } unit_e;

  typedef enum logic [3:0] {
    LogicZero,
    LogicFirst,
    LogicSecond,
    LogicAnd,
    LogicOr,
    LogicXor,
    LogicNot,
    LogicLookup,   // The halfword of Rtt that the top two bits of each halfword of b name.
    LogicTap,      // The third term of a three-tap filter, which has no coefficient.
    LogicPartial,  // The part of a 64-bit product that is already in the destination.
    LogicPrefix    // The set bits of the mask, up to the end of each lane.
  } logic_op_e;

  typedef enum logic [3:0] {
    ShiftPlain,
    ShiftEitherWay,  // A negative amount turns round.
    ShiftRotate,
    ShiftInto,
    ShiftNarrow,     // Shifts a2 and a, and zips them at half their width.
    ShiftHalfway,    // The same, by half a lane.
    ShiftClampPair   // Saturates each word of a2, over a word of a, to one word.
  } shift_op_e;

  typedef enum logic [3:0] {
    CountOnes,
    CountZeros,
    CountSigns,
    CountNormalize
  } count_op_e;

  typedef enum logic [3:0] {
    PermuteNone,
    PermuteAlign,
    PermuteRotate,
    PermuteDeal,
    PermuteDealFour,
    PermuteShuffle,
    PermuteUnpack,
    PermuteButterfly,
    PermuteDelta,
    PermuteLookup
  } permute_e;

  // How far a sum of products moves right.
  typedef enum logic [1:0] {
    ScaleNone,
    Scale15,
    Scale16
  } scale_e;

  // One bit for each byte. It chooses between a result and x, or else is a carry.
  typedef enum logic [2:0] {
    MaskAll,
    MaskFirstWord,
    MaskBelow,        // The first Rt bytes.
    MaskBelowOrAll,   // The same, where 0 means all.
    MaskQ6,           // The predicate register in bits 6:5 of the instruction.
    MaskQ9,
    MaskQ23
  } mask_e;

  // What goes to a predicate register.
  typedef enum logic [1:0] {
    FlagsNone,
    FlagsNonzero,
    FlagsCarry,
    FlagsMask
  } flags_e;

  // How that is combined with a second predicate.
  typedef enum logic [2:0] {
    CombineNone,
    CombineAnd,
    CombineOr,
    CombineXor,
    CombineAndNot,
    CombineOrNot,
    CombineZipBytes,
    CombineZipHalves
  } combine_e;

  typedef struct packed {
    logic is_signed;
    logic signed_second;  // Of a product.
    logic unsigned_result;  // Of narrowing.
    logic subtract;
    logic round;
    logic saturate;
    logic magnitude;
    logic biased;  // The first operand and the result are unsigned, and the second is signed.
    logic less;
    logic equal;
    logic left;  // Also runs a network from its widest stage to its narrowest.
    logic odd;  // h is 1 in the only pass.
    logic no_match;
    logic immediate;  // Bits 7:5 stand for the scalar.
    logic multiplies;
    logic accumulate;  // Adds x.
    logic or_into;
    logic keep;  // Bytes outside the mask are those of x, and not 0.
    logic carry;
    logic inverted;  // Of the mask.
    logic conditional;
    logic pair;  // There are two results, in two passes.
    logic exchange;  // The second of them goes to u.
    logic to_scalar;
  } mode_t;

  typedef struct packed {
    logic       legal;
    read_e      read;
    first_e     first;
    second_e    second;
    unit_e      unit;
    logic [3:0] op;  // Each unit reads it as its own type.
    lane_e      lane;  // Of the result, or before narrowing.
    lane_e      element;  // Of the ALU, of the first factor, or after narrowing.
    permute_e   permute;
    scale_e     scale;
    mask_e      mask;
    flags_e     flags;
    combine_e   combine;
    mode_t      mode;
  } controls_t;

  // The controls of a memory access.

  typedef struct packed {
    logic legal;
    logic loads;
    logic stores;
    logic unaligned;
    logic conditional;
    logic masked;
    logic forwards;  // .cur or .tmp
    logic temporary;
    logic new_value;
    logic indexed;  // A gather or a scatter.
    logic words;  // Its elements, which are otherwise halfwords.
    logic offset_pair;
    logic adds;
  } access_t;

  // The instruction that is running.
  typedef struct packed {
    controls_t controls;
    access_t   access;
    slot_t     slot;
    word_t     word;
    pair_t     scalar;
    word_t     modifier;
  } operation_t;

  // Where a beat of the lanes stands.
  typedef struct packed {
    logic      valid;
    logic      last;
    logic      half;
    position_t position;
  } beat_t;

  // The even or the odd halves of two slices' lanes, those of `high` over those of `low`.
  function automatic slice_t zip(slice_t high, slice_t low, lane_e lane, logic odd);
    /*verilator no_inline_task*/
    slice_t moved = swap_halves(odd ? low : high, lane);
    return join_halves(odd ? high : moved, odd ? moved : low, lane);
  endfunction

  // The even or the odd half of each lane, extended to fill it.
  function automatic slice_t widen_half(slice_t value, lane_e lane, logic odd, logic is_signed);
    return widen(odd ? swap_halves(value, lane) : value, lane, is_signed);
  endfunction

endpackage
