// What the coprocessor decoder tells mips_coprocessors. See docs/mips.md.
package mips_cop_pkg;

  typedef logic [3:0][31:0] vector_t;
  typedef logic [3:0] words_t;  // One bit for each word of a vector.
  typedef logic [4:0] index_t;

  typedef enum logic [9:0] {
    RegFcsr   = 10'd43,
    RegMsacsr = 10'd44,
    RegFr     = 10'd45,
    RegW0     = 10'd64,
    RegCop2R0 = 10'd96
  } cop_reg_e;

  // The words of a register that hold a value.
  localparam words_t Single = 4'b0001;
  localparam words_t HighHalf = 4'b0010;
  localparam words_t Double = 4'b0011;
  localparam words_t Vector = 4'b1111;

  typedef enum logic [2:0] {
    CopNothing,
    CopCopy,  // s, if the test holds.
    CopFromGpr,
    CopLoad,
    CopStore,  // s
    CopFloat,
    CopMsa,
    CopToControl
  } cop_op_e;

  // What the integer units get in place of a GPR.
  typedef enum logic [2:0] {
    ScalarNone,
    ScalarLow,  // Of s.
    ScalarHigh,
    ScalarControl,
    ScalarMsa,
    ScalarTest,
    ScalarTestAsRt  // The others replace rs.
  } scalar_e;

  typedef enum logic [2:0] {
    TestAlways,
    TestFcc,
    TestGprZero,
    TestVectorZero,
    TestLaneZero  // Some lane of s is.
  } test_e;

  typedef enum logic [2:0] {
    ControlAbsent,
    ControlFir,
    ControlFccr,
    ControlFexr,
    ControlFenr,
    ControlFcsr,
    ControlMsacsr
  } control_e;

  typedef struct packed {
    cop_op_e    op;
    logic       is_cop2;       // The registers are COP2's.
    logic       gpr_is_rs;     // The GPR operand is read as rs, and not as rt.
    logic       rounds_down;   // The address drops its low three bits.
    words_t     words;         // Of the result, or of the data in memory.
    index_t     dest;
    scalar_e    scalar;
    test_e      test;
    logic       test_inverted;
    logic [2:0] test_detail;   // The condition code, or the size of a lane.
    control_e   control;
  } cop_controls_t;

  // The registers that an instruction reads. t is always named by bits 20:16.
  typedef struct packed {
    logic   reads_s;
    logic   reads_t;
    logic   reads_third;
    index_t s;
    index_t third;
  } sources_t;

  // A write to a register. It is none while `words` is 0.
  typedef struct packed {
    logic   is_cop2;
    index_t index;
    words_t words;
  } target_t;

  function automatic logic writes_register(cop_op_e op);
    return op inside {CopCopy, CopFromGpr, CopLoad, CopFloat, CopMsa};
  endfunction

endpackage
