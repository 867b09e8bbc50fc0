// The vocabulary of the four ports that every core shares. See docs/ports.md.
package assay_pkg;

  typedef enum logic [3:0] {
    TrapNone     = 4'd0,
    TrapIllegal  = 4'd1,
    TrapOverflow = 4'd2,
    TrapAddress  = 4'd3,
    TrapBreak    = 4'd4,
    TrapTrap     = 4'd5,
    TrapFp       = 4'd6,
    TrapSyscall  = 4'd7,
    TrapExit     = 4'd8
  } trap_e;

  typedef enum logic [2:0] {
    DebugRead   = 3'd0,
    DebugWrite  = 3'd1,
    DebugHalt   = 3'd2,
    DebugResume = 3'd3,
    DebugStep   = 3'd4
  } debug_op_e;

  // Names one 32-bit word of a register, on the debug port and on the retire port.
  typedef struct packed {
    logic [5:0] word;
    logic [9:0] number;
  } reg_addr_t;

  // Run control sits above every family's own register numbers.
  typedef enum logic [9:0] {
    RegPc        = 10'h3f0,
    RegRangeBase = 10'h3f1,
    RegRangeSize = 10'h3f2,
    RegCause     = 10'h3f3
  } control_reg_e;

endpackage
