// Three floating-point units, each with another precision and NaN policy, behind plain ports.
// `unit_i` and the formats hold while any request is in flight.
module float_unit_bench
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic [1:0] unit_i,
    input logic [3:0] from_i,  // Both are a `format_t`.
    input logic [3:0] to_i,

    input  logic        valid_i,
    output logic        ready_o,
    input  logic [ 3:0] operation_i,
    input  logic        negate_i,
    input  logic        negate_addend_i,
    input  logic        signalling_i,
    input  logic        by_magnitude_i,
    input  logic        flush_operands_i,
    input  logic [17:0] scale_i,
    input  logic [ 1:0] domain_i,
    input  logic [ 6:0] precision_i,
    input  logic [ 4:0] exponent_width_i,
    input  logic [ 1:0] rounding_i,
    input  logic        tiny_before_rounding_i,
    input  logic        flush_tiny_i,
    input  logic [81:0] operands_i            [3],

    output logic        valid_o,
    output logic [81:0] result_o,
    output logic [ 4:0] flags_o,
    output logic        tiny_o,
    output logic        denormal_operand_o,
    output logic [ 3:0] relation_o
);

  localparam int unsigned Units = 3;
  localparam int unsigned Precisions[Units] = '{64, 53, 34};
  localparam float_nan_policy_t Policies[Units] = '{
      '{
          propagate: 1'b1,
          first: FloatOperandA,
          second: FloatOperandC,
          third: FloatOperandB,
          nan_hides_invalid_product: 1'b1,
          default_sign: 1'b1,
          default: '0
      },
      '{
          propagate: 1'b1,
          signalling_first: 1'b1,
          first: FloatOperandC,
          second: FloatOperandA,
          third: FloatOperandB,
          default: '0
      },
      '{
          first: FloatOperandA,
          second: FloatOperandB,
          third: FloatOperandC,
          number_beats_signalling: 1'b1,
          default_sign: 1'b1,
          default_payload: '1,
          default: '0
      }
  };

  typedef enum logic [1:0] {
    Ieee,
    Extended,
    Signed,
    Unsigned
  } coding_e;

  typedef struct packed {
    coding_e coding;
    float_size_e size;
  } format_t;

  // In the 82-bit format, an exponent field of 0 stands for the lowest exponent of a 15-bit range.
  localparam float_exponent_t Bias = 20'sh0ffff;
  localparam float_exponent_t FieldZero = -20'sd16382;

  function automatic float_t unpack(logic [81:0] bits, format_t format);
    float_t number = '{FloatFinite, bits[81], 20'(bits[80:64]) - Bias, bits[63:0]};
    if (format.coding == Ieee) return float_unpack(bits[63:0], format.size);
    if (format.coding != Extended) begin
      return float_unpack_integer(bits[63:0], format.size, format.coding == Signed);
    end
    if (bits[80:64] == '0) number.exponent = FieldZero;
    if (bits[80:64] == '1) begin
      if (bits[62]) number.kind = FloatQuietNan;
      else number.kind = bits[61:0] != '0 ? FloatSignallingNan : FloatInfinite;
    end
    return number;
  endfunction

  function automatic logic [81:0] pack(float_t number, format_t format);
    logic [16:0] field = 17'(number.exponent + Bias);
    if (format.coding == Ieee) return 82'(float_pack(number, format.size));
    if (format.coding != Extended) return 82'(number.significand);
    if (number.exponent == FieldZero && !number.significand[63]) field = '0;
    if (number.kind != FloatFinite) field = number.kind == FloatZero ? '0 : '1;
    return {number.sign, field, number.significand};
  endfunction

  // A register stands before the units, so that Verilator has one copy of their logic to compile.
  logic valid_q;
  float_request_t request_q;
  float_t operands_q[3];

  logic [Units-1:0] ready, valid;
  float_t results[Units];
  float_status_t statuses[Units];

  assign ready_o = ready == '1;

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      valid_q <= valid_i;
      request_q <= '{
          operation: float_operation_e'(operation_i),
          negate: negate_i,
          negate_addend: negate_addend_i,
          signalling: signalling_i,
          by_magnitude: by_magnitude_i,
          flush_operands: flush_operands_i,
          scale: scale_i,
          target: '{
              domain: float_domain_e'(domain_i),
              precision: precision_i,
              exponent_width: exponent_width_i,
              rounding: float_rounding_e'(rounding_i),
              tiny_before_rounding: tiny_before_rounding_i,
              flush_tiny: flush_tiny_i
          }
      };
      foreach (operands_q[i]) operands_q[i] <= unpack(operands_i[i], from_i);
    end
    if (!rst_ni) valid_q <= 1'b0;
  end

  for (genvar unit = 0; unit < Units; unit++) begin : gen_units
    assay_float_unit #(
        .Precision(Precisions[unit]),
        .NanPolicy(Policies[unit])
    ) u_unit (
        .clk_i,
        .rst_ni,
        .valid_i  (valid_q && unit_i == unit),
        .ready_o  (ready[unit]),
        .request_i(request_q),
        .a_i      (operands_q[0]),
        .b_i      (operands_q[1]),
        .c_i      (operands_q[2]),
        .valid_o  (valid[unit]),
        .result_o (results[unit]),
        .status_o (statuses[unit])
    );
  end

  assign valid_o = valid != '0;
  assign result_o = pack(results[unit_i], to_i);
  assign {flags_o, tiny_o, denormal_operand_o, relation_o} = statuses[unit_i];

endmodule
