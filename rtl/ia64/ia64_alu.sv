// Adds, subtracts, combines bits and compares, around one adder. Combinational.
module ia64_alu
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic  en_i,        // While low, the outputs are 0.
    input alu_t  controls_i,
    input word_t a_i,
    input word_t b_i,

    output word_t result_o,
    output logic  relation_o  // If the controls subtract.
);

  always_comb begin
    word_t b, sum;
    logic a_top, b_top, sum_top;
    order_t order;
    {b, sum, a_top, b_top, sum_top, order} = '0;
    result_o = '0;
    relation_o = 1'b0;

    if (en_i) begin
      b   = controls_i.invert_b ? ~b_i : b_i;
      sum = (a_i << controls_i.shift) + b + 64'(controls_i.carry);
      case (controls_i.operation)
        AluAdd:        result_o = sum;
        AluAddPointer: result_o = {1'b0, b_i[31:30], 29'b0, sum[31:0]};
        AluAnd:        result_o = a_i & b;
        AluOr:         result_o = a_i | b;
        default:       result_o = a_i ^ b;
      endcase

      // With equal top bits the difference cannot overflow. Otherwise those bits decide.
      {a_top, b_top, sum_top} = controls_i.narrow ? {a_i[31], b_i[31], sum[31]} :
          {a_i[63], b_i[63], sum[63]};
      order.less = a_top == b_top ? sum_top : a_top != controls_i.is_unsigned;
      order.equal = a_i[31:0] == b_i[31:0] && (controls_i.narrow || a_i[63:32] == b_i[63:32]);
      order.greater = !order.less && !order.equal;
      relation_o = (order & controls_i.accepts) != '0;
    end
  end

endmodule
