// Decides whether a branch or jump is taken, and where it leads. Combinational.
module mips_branch
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic        en_i,         // While low, the outputs are 0.
    input branch_op_e  op_i,
    input logic        likely_i,
    input logic        holds_i,      // The ALU's verdict on the condition.
    input logic        pos_high_i,   // DSPControl's pos is 32 or more.
    input logic [29:0] imm_i,        // In words.
    input xword_t      pc_i,
    input xword_t      rs_i,

    output logic   jumps_o,
    output logic   annuls_o,
    output xword_t target_o,
    output xword_t link_o
);

  xword_t slot;

  always_comb begin
    slot = '0;
    jumps_o = 1'b0;
    annuls_o = 1'b0;
    target_o = '0;
    link_o = '0;
    if (en_i) begin
      slot = pc_i + Xlen'(4);
      link_o = pc_i + Xlen'(8);
      jumps_o = op_i == BranchOnPos ? pos_high_i : holds_i;
      annuls_o = likely_i && !jumps_o;
      case (op_i)
        BranchInRegion:   target_o = {slot[Xlen-1:28], imm_i[25:0], 2'b0};
        BranchToRegister: target_o = rs_i;
        default:          target_o = slot + extend({imm_i, 2'b0});
      endcase
      if (annuls_o) target_o = link_o;
    end
  end

endmodule
