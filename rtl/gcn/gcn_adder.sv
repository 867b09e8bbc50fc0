// Adds, subtracts and compares, and from that gives a minimum, maximum or magnitude.
module gcn_adder
  import gcn_pkg::*;
(
    input  adder_control_t        control_i,
    input  logic           [31:0] a_i,
    input  logic           [31:0] b_i,
    input  logic                  scc_i,
    output logic           [31:0] result_o,
    output logic                  carry_o,    // Carry or borrow; overflow if signed.
    output logic                  relation_o
);

  logic [31:0] addend, sum, chosen;
  logic carry_in, carry_out, overflow, less, equal, negate;

  always_comb begin
    // a - b - borrow is a + ~b + !borrow, and borrows exactly when that sum does not carry.
    addend = b_i ^ {32{control_i.subtract}};
    carry_in = control_i.subtract ^ (control_i.chain && scc_i);
    {carry_out, sum} = 33'(a_i) + 33'(addend) + 33'(carry_in);
    overflow = a_i[31] == addend[31] && sum[31] != a_i[31];
    carry_o = control_i.is_signed ? overflow : carry_out ^ control_i.subtract;

    less = control_i.is_signed ? sum[31] ^ overflow : !carry_out;
    equal = sum == '0;
    relation_o = |(control_i.relation & {less, equal, !less && !equal});

    negate = control_i.result == AdderMagnitude && sum[31];
    if (control_i.result == AdderPick) chosen = relation_o ? a_i : b_i;
    else chosen = sum ^ {32{negate}};
    result_o = chosen + 32'(negate);
  end

endmodule
