// The registers of IA-64, and what passes between the stages of its core. See docs/ia64.md.
package ia64_pkg;
  import assay_pkg::*;

  typedef logic [63:0] word_t;
  typedef logic [6:0] reg_t;  // The number of a general or floating-point register, or a count.
  typedef logic [5:0] pr_t;
  typedef logic [2:0] br_t;
  typedef logic [5:0] ec_t;

  typedef struct packed {
    logic  nat;
    word_t value;
  } gr_t;

  typedef struct packed {
    logic sign;
    logic [16:0] exponent;
    word_t significand;
  } fr_t;

  typedef logic [$bits(fr_t)-1:0] value_t;  // Any register, in the low bits.

  typedef struct packed {
    pr_t rrb_pr;
    reg_t rrb_fr;
    reg_t rrb_gr;
    logic [3:0] sor;  // In eights.
    reg_t sol;
    reg_t sof;
  } frame_t;

  // Registers from these numbers up are renamed, each kind within a ring of this size.
  localparam reg_t FirstRenamed = 7'd32, RingSize = 7'd96;
  localparam reg_t FirstRenamedPr = 7'd16, PrRingSize = 7'd48;

  // Both take a place below `size`, and a distance of at most `size`.
  function automatic reg_t ring_add(reg_t place, reg_t distance, reg_t size);
    logic [7:0] sum = 8'(place) + 8'(distance);
    return reg_t'(sum >= 8'(size) ? sum - 8'(size) : sum);
  endfunction

  function automatic reg_t ring_subtract(reg_t place, reg_t distance, reg_t size);
    return place - distance + (place < distance ? size : '0);
  endfunction

  function automatic logic is_in_frame(reg_t name, reg_t sof);
    return name < FirstRenamed || name - FirstRenamed < sof;
  endfunction

  // Application registers. The first five belong to the M unit.
  typedef enum logic [2:0] {
    ArRsc,
    ArBsp,
    ArBspstore,
    ArRnat,
    ArFpsr,
    ArPfs,
    ArLc,
    ArEc
  } ar_e;

  localparam logic [7:0][6:0] ArNumbers = {7'd66, 7'd65, 7'd64, 7'd40, 7'd19, 7'd18, 7'd17, 7'd16};

  typedef struct packed {
    logic exists;
    ar_e  ar;
  } found_ar_t;

  function automatic found_ar_t find_ar(reg_t number);
    found_ar_t found = '0;
    for (int i = 0; i < 8; i++) if (number == ArNumbers[i]) found = {1'b1, ar_e'(i)};
    return found;
  endfunction

  // The bits that exist.
  localparam word_t RscBits = 64'h3fff_0003;
  localparam word_t FpsrBits = 64'h03ff_ffff_ffff_efff;
  localparam word_t PfsBits = 64'hc3f0_003f_ffff_ffff;

  localparam int unsigned RetireLanes = 12;

  // Numbers on the debug and retire ports.
  localparam logic [9:0] RegFr = 10'd128, RegPr = 10'd256, RegCfm = 10'd257;
  localparam logic [9:0] RegBr = 10'd264, RegAr = 10'd384;

  function automatic logic [31:0] word_of(value_t value, logic [5:0] word);
    logic [2:0][31:0] words = 96'(value);
    return word < 6'd3 ? words[word[1:0]] : '0;
  endfunction

  function automatic value_t with_word(value_t value, logic [5:0] word, logic [31:0] data);
    return {
      word == 6'd2 ? data[17:0] : value[81:64],
      word == 6'd1 ? data : value[63:32],
      word == 6'd0 ? data : value[31:0]
    };
  endfunction

  // Where a value goes.
  typedef enum logic [2:0] {
    FileNone,
    FileGr,
    FileFr,
    FileBr,
    FileRnat
  } file_e;

  // How a value lies in memory or in a general register. Bits 1:0 are those of the opcodes.
  typedef enum logic [3:0] {
    FormatByte,
    FormatHalf,
    FormatWord,
    FormatLong,
    FormatExtended,
    FormatSignificand,
    FormatSingle,
    FormatDouble,
    FormatSpill,
    FormatExponent
  } format_e;

  // The logarithm of the bytes that an access is aligned to.
  function automatic logic [2:0] size_of(format_e format);
    logic [2:0] size;
    case (format)
      FormatByte:                  size = 3'd0;
      FormatHalf:                  size = 3'd1;
      FormatWord, FormatSingle:    size = 3'd2;
      FormatExtended, FormatSpill: size = 3'd4;
      default:                     size = 3'd3;
    endcase
    return size;
  endfunction

  // The physical registers behind the fields of a slot.
  typedef struct packed {
    reg_t r2, r3;
    reg_t f2, f3, f4;
  } sources_t;

  typedef struct packed {
    reg_t target;
    reg_t base;  // For a post-increment.
    pr_t  qp, p1, p2;
  } places_t;

  typedef struct packed {
    logic writes_p1, p1;
    logic writes_p2, p2;
    logic [16:1] mask;  // These predicates take the bits of the result. Bit 16 stands for p16-p63.
  } predicate_writes_t;

  typedef enum logic [2:0] {
    StackNone,
    StackAllocate,
    StackCall,
    StackReturn,
    StackFlush
  } stack_e;

  // What an instruction does to the state that changes as it commits.
  typedef struct packed {
    predicate_writes_t predicates;
    logic writes_cfm, writes_ec, writes_ar;
    frame_t cfm;
    ec_t ec;
    word_t ar;
  } updates_t;

  typedef struct packed {
    logic load, store;
    logic increments;  // The result's value is the new base.
    format_e format;
    word_t address;
    value_t data;  // Of a store, as it lies in memory.
  } access_t;

  // An instruction that faults writes nothing, and one with a false qualifier at most predicates.
  typedef struct packed {
    trap_e trap;
    logic jumps;
    stack_e stack_operation;
    file_e file;
    logic converts;  // The value is still in the access's format.
    value_t value;
  } result_t;

  // One doubleword on the data port.
  typedef struct packed {
    word_t address;
    logic [7:0] mask;
    word_t data;
  } transfer_t;

  typedef struct packed {
    logic valid;
    logic spills;
    logic collection;  // It moves ar.rnat, and no register.
    reg_t filled;  // The physical register.
    word_t address;
  } stack_transfer_t;

  // What enters writeback in one cycle: at most one transfer, and one value for a register file.
  // An instruction is one or more of these.
  typedef struct packed {
    logic last;  // The instruction commits with it.
    logic silent;  // It is no beat on the retire port.
    logic of_stack;  // A spill or a fill.
    logic load, store, converts;
    format_e format;
    file_e file;
    reg_t name;
    reg_t physical;
    value_t value;
  } step_t;

  typedef struct packed {
    file_e file;
    reg_t physical;
    logic late;  // The value is not known yet.
    value_t value;
  } bypass_t;

  // The state that an instruction changed as it committed, which its last beat reports.
  typedef struct packed {
    logic pr, cfm, ar, ec, bsp;
  } changes_t;

  // New names for the predicates count as a change. ar.bspstore and ar.rnat are internal.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic changes_t changes_of(updates_t updates, ar_e ar, stack_e stack);
    changes_t changes;
    changes.pr = updates.writes_cfm || updates.predicates != '0;
    changes.cfm = updates.writes_cfm;
    changes.ar = updates.writes_ar && !(ar inside {ArBspstore, ArRnat, ArEc});
    changes.ec = updates.writes_ec || (updates.writes_ar && ar == ArEc);
    changes.bsp = stack inside {StackCall, StackReturn} || (updates.writes_ar && ar == ArBspstore);
    return changes;
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

endpackage
