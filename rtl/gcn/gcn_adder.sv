// Adds, subtracts and compares. To subtract, `addend_i` must be ~b.
module gcn_adder
  import gcn_pkg::*;
(
    input  adder_control_t        control_i,
    input  logic           [31:0] a_i,
    input  logic           [31:0] addend_i,
    input  logic                  scc_i,
    input  logic                  negate_i,   // Gives b - a in place of a - b.
    output logic           [31:0] result_o,
    output logic                  carry_o,    // Carry or borrow; overflow if signed.
    output logic                  zero_o,
    output logic                  relation_o
);

  logic [31:0] sum;
  logic carry_in, carry_out, overflow, less;

  always_comb begin
    // a - b - borrow is a + ~b + !borrow, and borrows exactly when that sum does not carry.
    // b - a is ~(a - b - 1).
    carry_in = control_i.subtract ^ (negate_i || (control_i.chain && scc_i));
    {carry_out, sum} = 33'(a_i) + 33'(addend_i) + 33'(carry_in);
    result_o = sum ^ {32{negate_i}};

    overflow = a_i[31] == addend_i[31] && sum[31] != a_i[31];
    carry_o = control_i.is_signed ? overflow : carry_out ^ control_i.subtract;
    less = control_i.is_signed ? sum[31] ^ overflow : !carry_out;
    zero_o = sum == '0;
    relation_o = |(control_i.relation & {less, zero_o, !less && !zero_o});
  end

endmodule
