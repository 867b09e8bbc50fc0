// The controls of the xtype unit. An instruction has up to three operands, and goes this way:
//
//   first, second -> a front unit -> the ALU, with base -> saturate -> pack
//   first, second -> the multiplier, with base ----------^
//   first, second -> floating point, with base
//
// So `Rx += asr(Rs,#u5)` shifts `first` by `second`, and the ALU adds that to `base`.
package hexagon_xtype_pkg;
  import assay_lane_pkg::*;

  typedef enum logic [3:0] {
    UnitNone,  // The word is illegal.
    UnitAlu,   // No front unit: the ALU takes `first` as it is.
    UnitCombine,
    UnitShift,
    UnitPermute,
    UnitBits,
    UnitPolynomial,
    UnitReduce,
    UnitSearch,
    UnitCabac,
    UnitMultiply,
    UnitFloat
  } unit_e;

  // Rs, Rt and Rx are the registers in bits 20:16, 12:8 and 4:0, whatever the manual calls them.
  // All are extended with zeros to 64 bits.
  typedef enum logic [4:0] {
    Zero,
    One,
    Ones,
    Rs,
    RsL,  // Its low halfword.
    RsH,
    Rss,
    RssHigh,  // The odd register.
    Rt,
    RtL,
    RtH,
    Rtt,
    RttHigh,
    Rx,
    Rxx,
    Imm,
    Imm2,
    ImmPair,  // {Imm2, Imm}
    Pu
  } operand_e;

  // The inner operation of `Rx op= op(Rs,Rt)`.
  typedef enum logic [4:0] {
    CombineAdd,
    CombineSub,  // first - second
    CombineAnd,
    CombineAndNot,
    CombineOr,
    CombineXor
  } combine_e;

  // `second` holds the count in bits 6:0, which is signed, and the width of a field in bits 37:32.
  typedef enum logic [4:0] {
    ShiftRight,
    ShiftLeft,
    ShiftRotate,
    ShiftRound,         // Right, by the count modulo the width of a lane.
    ShiftRoundOneMore,  // Right, by the count plus 1.
    ShiftSplit,
    ShiftExtract,
    ShiftInsert,
    ShiftTableIndex     // The lane is the size of an entry.
  } shift_e;

  // `first` gives the lower element, wherever both operands give one.
  typedef enum logic [4:0] {
    ExtendByte,
    ExtendHalf,
    ExtendWord,
    WidenBytes,
    WidenHalves,
    JoinWords,
    ZipHalves,
    ZipEvenBytes,
    ZipOddBytes,
    ZipEvenHalves,
    ZipOddHalves,
    KeepEvenBytes,
    KeepOddBytes,
    KeepEvenHalves,
    KeepOddHalves,
    ReverseBytes,
    SplatByte,
    SplatHalf,
    SwapHalves,
    SwapWords,
    AlignBytes,   // These two take a count of bytes from `base`.
    SpliceBytes,
    TurnHalves,   // These two take their orders from `second`, and leave negation to the ALU.
    NegateHalves
  } permute_e;

  typedef enum logic [4:0] {
    LeadingZeros,
    LeadingOnes,
    LeadingSigns,
    NormalizingShift,
    TrailingZeros,
    TrailingOnes,
    Population,
    Parity,
    FeedbackShift,
    ReverseBits,
    Interleave,
    Deinterleave,
    TlbMatch
  } bits_e;

  typedef enum logic [4:0] {
    ReduceBytes,
    ReduceDistances,
    ReduceTurnedBytes,
    ReduceHalves,
    ReduceNegatedHalves
  } reduce_e;

  typedef enum logic [4:0] {
    SearchMinimum,
    SearchMaximum,
    SearchTrellis
  } search_e;

  // The products in each of two columns. s and t are the elements of `first` and `second`.
  typedef enum logic [4:0] {
    MulDot,          // s0 t0 + s1 t1 | s2 t2 + s3 t3, of halfwords.
    MulHalves,       // s0 t0 | s1 t1
    MulEvenHalves,   // s0 t0 | s2 t2
    MulComplex,      // s0 t0 + s1 t1 | s1 t0 + s0 t1
    MulByScalars,    // s0 t0 + s2 t1 | s1 t0 + s3 t1
    MulBytes,        // Four products of bytes.
    MulBytePairs,    // Four sums of two.
    MulWords,        // s0 t0 | s1 t1, of words.
    MulWordsByEven,  // Words by halfwords: s0 t0 | s1 t2
    MulWordsByOdd,   // s0 t1 | s1 t3
    MulWordsByLow,   // s0 t0 | s1 t1
    MulLowByLow,     // These two are the first steps of a product of doubles.
    MulLowByHigh
  } multiply_e;

  typedef enum logic [4:0] {
    FpAdd,
    FpSub,
    FpMultiply,
    FpMultiplyAdd,
    FpMultiplySub,
    FpLibraryAdd,
    FpLibrarySub,
    FpScaledAdd,
    FpMultiplyHigh,
    FpMinimum,
    FpMaximum,
    FpEqual,
    FpGreater,
    FpGreaterEqual,
    FpUnordered,
    FpClass,
    FpResize,
    FpFromInteger,
    FpToInteger,
    FpChop,
    FpFixNumerator,
    FpFixDenominator,
    FpFixRadicand,
    FpFixFactor,
    FpReciprocal,
    FpInverseRoot
  } float_e;

  typedef union packed {
    combine_e  combine;
    shift_e    shift;
    permute_e  permute;
    bits_e     bits;
    reduce_e   reduce;
    search_e   search;
    multiply_e multiply;
    float_e    fp;
  } unit_op_t;

  // Of a, which is `base`, and b, which comes from the front.
  typedef enum logic [4:0] {
    AluPass,  // b
    AluAnd,
    AluAndNot,
    AluOr,
    AluOrNot,
    AluXor,
    AluSelect,  // a if bit 0 of the predicate is set.
    AluSelectBytes,
    AluAdd,  // From here on they use the adder.
    AluSub,
    AluAddSub,  // Adds in even lanes, and subtracts in odd ones.
    AluSubAdd,
    AluAddCarry,
    AluSubCarry,
    AluWrap,  // Brings a into the range from 0 to b, by one step.
    AluDistance,
    AluMinimum,
    AluMaximum
  } alu_e;

  typedef enum logic [1:0] {
    RoundDown,
    RoundHalfUp,
    RoundHalfEven
  } round_e;

  // What each lane saturates to.
  typedef enum logic [2:0] {
    LimitNone,
    LimitLane,
    LimitS8,
    LimitU8,
    LimitS16,
    LimitU16,
    LimitS32,
    LimitClip  // A sign and as many bits as the immediate says. It sets no flag.
  } limit_e;

  typedef enum logic [2:0] {
    PackNone,
    PackEvenBytes,
    PackEvenHalves,
    PackOddHalves,
    PackHighWord,
    PackHalfHigh,    // The low halfword, moved up.
    PackHalfSigned,  // The low halfword, extended.
    PackTruth        // The predicate, as 0 or 1.
  } pack_e;

  // Where a predicate comes from. A lane holds if a < b in a subtraction, or else if it is zero.
  typedef enum logic [2:0] {
    TestNone,
    TestLowLane,
    TestEachLane,
    TestAnyLane,
    TestBounds,  // The high lane holds, and the low one does not.
    TestCarry,
    TestLowByte,
    TestByUnit
  } test_e;

  typedef enum logic [1:0] {
    DropNone,
    Drop16,
    Drop32
  } drop_e;

  typedef struct packed {
    logic  mixed;       // `second` is unsigned, though `first` is signed.
    logic  crossed;     // Neighbouring elements of `first` change places.
    logic  difference;  // Of a column's two products, or else of the columns.
    logic  doubled;
    drop_e drop;        // Low bits of the sum that go before it is accumulated.
  } product_t;

  typedef struct packed {
    unit_e    unit;
    unit_op_t op;
    operand_e first;
    operand_e second;
    operand_e base;
    lane_e    lane;
    logic     is_signed;
    alu_e     alu;
    logic     splat;      // The low lane of `base` stands in every lane.
    logic     halve;
    round_e   round;
    product_t product;
    limit_e   limit;
    pack_e    pack;
    test_e    test;
    logic     negate_test;
  } operation_t;

  typedef struct packed {
    operation_t operation;
    slice_t     immediates;
    // The even and the odd bits of Pu come from these predicates. Only vitpack names two.
    logic [1:0] even_predicate;
    logic [1:0] odd_predicate;
  } controls_t;

  // Lanes before saturation: their low bits, and what is known of their exact values.
  typedef struct packed {
    slice_t      value;
    byte_flags_t overflow;
    byte_flags_t negative;  // Counts only with `overflow`.
  } lanes_t;

  // What a front unit gives. An idle one gives 0.
  typedef struct packed {
    lanes_t      lanes;
    byte_flags_t increment;  // Rounds a lane up. Counts in its lowest byte.
    byte_flags_t subtract;   // Lanes that the ALU is to subtract instead of adding.
    byte_flags_t predicate;
    logic        saturated;
  } front_t;

endpackage
