// What the stages of the Hexagon core pass to one another.
package hexagon_core_pkg;
  import hexagon_pkg::*;

  localparam gpr_t StackPointer = 5'd29;
  localparam gpr_t FramePointer = 5'd30;
  localparam gpr_t LinkRegister = 5'd31;

  function automatic gpr_use_t single(gpr_t number);
    return '{used: 1'b1, pair: 1'b0, number: number};
  endfunction

  function automatic gpr_use_t pair(gpr_t number);
    return '{used: 1'b1, pair: 1'b1, number: number};
  endfunction

  // Bit 0 for the even register of a pair, and bit 1 for the odd one.
  function automatic logic [1:0] halves(gpr_use_t gpr);
    return {2{gpr.used}} & (gpr.pair ? 2'b11 : {gpr.number[0], !gpr.number[0]});
  endfunction

  // A write to one or both registers of a pair.
  typedef struct packed {
    logic [1:0]  valid;
    logic [3:0]  pair;
    word_t [1:0] value;
  } pair_write_t;

  function automatic pair_write_t write_of(gpr_use_t dest, pair_t value);
    return '{halves(dest), dest.number[4:1], dest.pair ? value : {2{value[31:0]}}};
  endfunction

  // Registers other than the general ones, by their numbers on the debug and retire ports.

  typedef enum logic [6:0] {
    RegSa0        = 7'd32,
    RegLc0        = 7'd33,
    RegSa1        = 7'd34,
    RegLc1        = 7'd35,
    RegPredicates = 7'd36,  // c4, which only instructions see.
    RegM0         = 7'd38,
    RegM1         = 7'd39,
    RegUsr        = 7'd40,
    RegPacketPc   = 7'd41,  // c9, likewise.
    RegUgp        = 7'd42,
    RegGp         = 7'd43,
    RegCs0        = 7'd44,
    RegCs1        = 7'd45,
    RegFrameLimit = 7'd48,
    RegFrameKey   = 7'd49,
    RegP0         = 7'd64,
    RegLlBit      = 7'd68,
    RegLlAddr     = 7'd69
  } register_e;

  typedef struct packed {
    logic [1:0]  absent_31_30;
    logic [4:0]  trap_enables;
    logic        absent_24;
    logic [1:0]  rounding;
    logic [11:0] without_effect;
    logic [1:0]  lpcfg;
    logic [1:0]  absent_7_6;
    flags_t      flags;
  } usr_t;

  // The bits of a control register that the ports show.
  function automatic word_t existing_bits(logic [6:0] number);
    case (number) inside
      RegUsr: return 32'h3ecf_ff3f;
      RegGp: return 32'hffff_ffc0;
      [RegSa0 : RegLc1], RegM0, RegM1, RegUgp, RegCs0, RegCs1: return '1;
      RegFrameLimit, RegFrameKey: return '1;
      default: return '0;
    endcase
  endfunction

  typedef struct packed {
    logic        llbit;
    word_t [1:0] sa;
    word_t [1:0] lc;
    word_t [1:0] m;
    word_t [1:0] cs;
    usr_t        usr;
    word_t       ugp;
    word_t       gp;
    word_t       framelimit;
    word_t       framekey;
    word_t       lladdr;
  } control_state_t;

  function automatic word_t read_control(control_state_t state, logic [6:0] number);
    case (number)
      RegSa0, RegSa1: return state.sa[number[1]];
      RegLc0, RegLc1: return state.lc[number[1]];
      RegM0, RegM1:   return state.m[number[0]];
      RegUsr:         return state.usr;
      RegUgp:         return state.ugp;
      RegGp:          return state.gp;
      RegCs0, RegCs1: return state.cs[number[0]];
      RegFrameLimit:  return state.framelimit;
      RegFrameKey:    return state.framekey;
      RegLlBit:       return 32'(state.llbit);
      RegLlAddr:      return state.lladdr;
      default:        return '0;
    endcase
  endfunction

  typedef struct packed {
    logic [1:0]  valid;
    logic [5:0]  pair;   // Half the number of the even register.
    word_t [1:0] value;
  } control_write_t;

  // Packets.

  typedef enum logic [1:0] {
    ParseDuplex  = 2'b00,
    ParseMore    = 2'b01,
    ParseEndLoop = 2'b10,
    ParseEnd     = 2'b11
  } parse_e;

  typedef struct packed {
    logic        endless;    // Its fourth word does not end it.
    logic [1:0]  ends_loop;  // For loops 0 and 1.
    logic [2:0]  length;     // In words.
    word_t [3:0] words;
  } packet_t;

  localparam word_t UndefinedWord = '0;

  // What the pipeline does in one pass: an instruction, or half of a duplex or compound.
  typedef struct packed {
    logic       runs_vector;  // No instruction: the coprocessor runs its part of the packet.
    logic [1:0] ordinal;      // Its place in the packet, not counting extenders.
    extender_t  extender;
    word_t      word;
  } step_t;

  // Of words that are no duplex.
  function automatic logic is_vector_word(word_t word);
    return word inside {
      32'b0001_1???_???_?????_??_??????_???_?????,
      32'b0010_1???_???_?????_??_??????_???_?????,
      32'b1001_0010_000_?????_??_??????_??1_?????  // vextract
    };
  endfunction

  // An extender replaces all but the low six bits of a field, which are then not scaled.
  function automatic word_t immediate(extender_t extender, word_t field, logic [1:0] scale);
    return extender.valid ? {extender.upper, field[5:0]} : field << scale;
  endfunction

  // Decoded controls.

  typedef enum logic [3:0] {
    UnitNone,
    UnitXtype,
    UnitMemory,
    UnitJump,
    UnitLoop,
    UnitAddPc,
    UnitPredicate,
    UnitFromControl,
    UnitToControl,
    UnitVectorSlot,
    UnitVectorRun
  } unit_e;

  typedef enum logic [1:0] {
    SizeByte,
    SizeHalf,
    SizeWord,
    SizeDouble
  } size_e;

  // How loaded bytes become a result.
  typedef enum logic [1:0] {
    ShapePlain,
    ShapeUnpacked,  // Each byte widens to a halfword.
    ShapeFifo,      // They shift into the top of the old value.
    ShapeFrame      // They are unscrambled.
  } shape_e;

  // In the order of their encoding.
  typedef enum logic [1:0] {
    MemopAdd,
    MemopSubtract,
    MemopAnd,
    MemopOr
  } memop_e;

  typedef struct packed {
    logic   loads;
    logic   stores;       // With `loads`, it is a memop.
    size_e  size;
    logic   is_signed;
    shape_e shape;
    memop_e memop;
    logic   clears_line;
    logic   returns;      // It jumps to the upper word that it loads.
  } access_t;

  // The adder of hexagon_address makes base + step. These say what the two are, and where it goes.
  typedef enum logic [1:0] {
    BaseS,
    BaseZero,
    BaseGp,
    BaseOffset
  } base_e;

  typedef enum logic [1:0] {
    StepOffset,
    StepIndex,     // t, shifted.
    StepModifier,
    StepIncrement  // The field I of the modifier, in accesses.
  } step_e;

  typedef enum logic [1:0] {
    AddressSum,
    AddressS,
    AddressReversed,
    AddressBelowS     // Where allocframe puts its record.
  } address_e;

  typedef struct packed {
    base_e      base;
    step_e      step;
    address_e   address;
    logic [1:0] shift;
    logic       modifier;  // m0 or m1.
    logic       circular;
  } addressing_t;

  typedef struct packed {
    logic        legal;
    logic        extendable;
    logic        scaled;      // `field` counts accesses, not bytes.
    addressing_t addressing;
    condition_t  condition;
    gpr_use_t    s;
    gpr_use_t    t;
    gpr_use_t    update;
    word_t       field;
  } address_mode_t;

  typedef struct packed {
    addressing_t addressing;
    access_t     access;
    logic        high_half;  // It stores bits 31:16.
    logic        locked;
  } memory_controls_t;

  // A jump compares x with t, or with its constant.
  typedef enum logic [2:0] {
    TestAlways,
    TestEqual,
    TestGreater,
    TestLess,
    TestBit0
  } test_e;

  typedef struct packed {
    test_e test;
    logic  is_unsigned;
    logic  negated;
  } jump_controls_t;

  typedef enum logic [2:0] {
    LogicGates,
    LogicXor,
    LogicAny,
    LogicAll,
    LogicCorner
  } logic_e;

  // LogicGates is outer(s, inner(t, u)), where each gate is an AND or an OR.
  typedef struct packed {
    logic_e     operation;
    logic [1:0] s;
    logic [1:0] t;
    logic [1:0] u;
    logic       inverts_u;
    logic       inner_or;
    logic       has_outer;
    logic       outer_or;
    logic       inverts_result;
  } predicate_controls_t;

  typedef struct packed {
    logic illegal;
    logic address;
    logic breakpoint;
    logic trap;
    logic fp;
    logic syscall;
  } causes_t;

  typedef struct packed {
    unit_e               unit;
    causes_t             causes;
    registers_t          registers;
    gpr_use_t            update;     // The base register, if it is written.
    logic                x_is_new;   // Bits 2:1 of x's number count back to its producer.
    memory_controls_t    memory;
    jump_controls_t      jump;
    predicate_controls_t predicate;
    gpr_use_t            control;    // The control register, or the pair of a loop.
    logic [1:0]          lpcfg;
    word_t               offset;     // Of an address, a jump or a loop.
    word_t               constant;   // In place of a register that is not used.
  } decoded_t;

  function automatic decoded_t for_unit(unit_e unit);
    decoded_t decoded = '0;
    decoded.unit = unit;
    return decoded;
  endfunction

  function automatic decoded_t illegal();
    decoded_t decoded = '0;
    decoded.causes.illegal = 1'b1;
    return decoded;
  endfunction

  typedef struct packed {
    pair_t s;
    pair_t t;
    pair_t x;
  } operands_t;

  // Results.

  // What a step does outside the general registers and memory. Those of a packet add up.
  typedef struct packed {
    causes_t        causes;
    flags_t         flags;
    logic           sets_lpcfg;
    logic [1:0]     lpcfg;
    logic [3:0]     writes_predicate;
    control_write_t control;
    predicates_t    cleared_bits;      // Inverted values, so that two writers combine by OR.
  } effects_t;

  typedef struct packed {
    effects_t effects;
    access_t  access;
    logic     jumps;
    logic     is_vector_slot;
    logic     runs_vector;
    gpr_use_t dest;
    gpr_use_t update;
    word_t    updated;  // The new base.
    word_t    address;  // Of an access, or the target of a jump.
    pair_t    data;     // What a store writes, or a load combines its bytes with.
    pair_t    value;    // For `dest`, unless it is loaded.
  } outcome_t;

  // What a step in execute or writeback offers for forwarding. All is 0 for an empty stage.
  typedef struct packed {
    logic        ends_packet;
    logic        result_is_late;  // It is still being loaded.
    pair_write_t result;
    pair_write_t update;
  } in_flight_t;

  typedef struct packed {
    logic      valid;
    logic      write;
    transfer_t transfer;
  } request_t;

  localparam int unsigned ScalarLanes = 19;  // Of the retire port: see hexagon_retire.

endpackage
