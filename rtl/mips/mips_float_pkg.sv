// The vocabulary of the floating-point unit, which serves both the FPU and MSA.
package mips_float_pkg;
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;

  // How the bits of an element are read or written.
  typedef enum logic [1:0] {
    CodingFloat,
    CodingSigned,
    CodingUnsigned,
    CodingFraction   // Q15 or Q31.
  } coding_e;

  typedef struct packed {
    coding_e coding;
    float_size_e size;
  } element_format_t;

  // Results that need no arithmetic, and so go around the pipeline.
  typedef enum logic [1:0] {
    BypassNone,
    BypassAbsolute,
    BypassNegate,
    BypassClass
  } bypass_e;

  // Some instructions round twice. Their elements pass through the pipeline a second time.
  typedef enum logic [1:0] {
    ThenNothing,
    ThenAdd,        // The third operand.
    ThenReciprocal
  } second_pass_e;

  typedef struct packed {
    float_operation_e operation;
    second_pass_e second_pass;
    bypass_e bypass;
    element_format_t source;
    element_format_t result;
    logic from_left_half;  // Of ws, for a result that is wider than its source.
    logic reciprocal;  // The division is 1 / s.
    logic scale_by_t;
    logic integral;
    logic negate_product;
    logic negate_addend;
    logic negate_result;
    logic by_magnitude;
    logic own_rounding;  // `rounding` replaces that of the control register.
    float_rounding_e rounding;
    logic signalling;
    float_relation_t true_if;  // The outcomes that satisfy a comparison.
    logic [2:0] fcc;
  } float_controls_t;

  typedef struct packed {
    logic legal;  // If not, all else is 0.
    logic is_vector;
    logic source_is_64;  // Of a scalar instruction: all of its operands are.
    logic result_is_64;
    logic writes_register;
    logic reads_t;
    logic reads_third;
    logic third_is_fr_field;  // Bits 25:21 name the third operand, and otherwise bits 10:6.
    float_controls_t controls;
  } float_decoded_t;

  // The fields that FCSR and MSACSR share. Each group of flags is in the order of `float_flags_t`.
  typedef struct packed {
    logic [6:0] fcc_high;  // FCSR only: condition codes 7 to 1.
    logic flush;
    logic fcc0;
    logic [3:0] other;
    logic non_trapping;  // MSACSR only.
    logic unimplemented;  // The top bit of Cause.
    float_flags_t cause;
    float_flags_t enables;
    float_flags_t flags;
    float_rounding_e rounding;
  } float_csr_t;

endpackage
