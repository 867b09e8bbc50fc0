// What the Hexagon core shares with its two large units, xtype/ and hvx/.
package hexagon_pkg;

  typedef logic [31:0] word_t;
  typedef logic [63:0] pair_t;
  typedef logic [4:0] gpr_t;
  typedef logic [7:0] predicate_t;
  typedef predicate_t [3:0] predicates_t;

  // A constant extender: the upper 26 bits of the immediate of the instruction after it.
  typedef struct packed {
    logic        valid;
    logic [25:0] upper;
  } extender_t;

  // A general register that an instruction names. A pair ignores bit 0 of its number.
  typedef struct packed {
    logic used;
    logic pair;
    gpr_t number;
  } gpr_use_t;

  typedef struct packed {
    logic       used;
    logic       negated;
    logic       dot_new;
    logic [1:0] predicate;
  } condition_t;

  // What an instruction reads and writes. With a false condition it has no effect at all.
  typedef struct packed {
    gpr_use_t   s;
    gpr_use_t   t;
    gpr_use_t   x;                 // A third source, such as an accumulator.
    gpr_use_t   d;
    condition_t condition;
    logic       writes_predicate;
    logic [1:0] predicate_dest;
  } registers_t;

  // The sticky flags, as in bits 5:0 of usr.
  typedef struct packed {
    logic inexact;
    logic underflow;
    logic overflow;
    logic divide_by_zero;
    logic invalid;
    logic saturated;
  } flags_t;

  // The xtype unit: hexagon_xtype_decode and hexagon_xtype.

  // A single register is in the low half, and the high half then holds noise.
  typedef struct packed {
    pair_t       s;
    pair_t       t;
    pair_t       x;
    predicates_t predicates;  // As they were before the packet.
    logic [1:0]  rounding;    // Bits 23:22 of usr.
  } xtype_operands_t;

  typedef struct packed {
    pair_t      value;      // For a single register, the high half is ignored.
    predicate_t predicate;
    flags_t     flags;
  } xtype_result_t;

  // The vector coprocessor: hexagon_hvx_decode and hexagon_hvx.

  localparam int unsigned HvxLanes = 8;  // Register words in one of its retire beats.

  // One vector instruction of a packet, with the scalar register that it reads.
  typedef struct packed {
    word_t word;
    pair_t scalar;  // As it was before the packet. A single register is in the low half.
  } hvx_slot_t;

  typedef struct packed {
    logic  valid;
    gpr_t  number;
    word_t value;
  } gpr_write_t;

  // One doubleword on the data port, or in a retire beat.
  typedef struct packed {
    word_t      addr;  // A multiple of 8.
    logic [7:0] mask;
    pair_t      data;
  } transfer_t;

  typedef struct packed {
    logic [HvxLanes-1:0]       reg_valid;
    logic [HvxLanes-1:0][15:0] reg_addr;
    logic [HvxLanes-1:0][31:0] reg_data;
    transfer_t                 store;      // With a mask of 0 if there is none.
  } hvx_beat_t;

endpackage
