// Moves to and from the predicates, the branch and application registers, and the ip.
// Combinational.
module ia64_move
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic  en_i,         // While low, the outputs are 0.
    input move_e operation_i,
    input ar_e   which_ar_i,
    input logic  rse_lazy_i,   // The mode of ar.rsc is 0.
    input word_t a_i,
    input word_t ip_i,
    input word_t pr_i,
    input word_t br_i,
    input word_t ar_i,

    output word_t result_o,
    output logic  locked_o,   // The application register is the stack engine's for now.
    output logic  reserved_o  // The value has a bit or a field that the register refuses.
);

  localparam word_t RscPrivilege = 64'h0c, RscBigEndian = 64'h10;

  function automatic logic is_reserved();
    logic reserved = 1'b0;
    case (which_ar_i)
      ArRsc:   reserved = (a_i & ~(RscBits | RscPrivilege | RscBigEndian)) != '0;
      ArPfs:   reserved = (a_i & ~PfsBits) != '0;
      ArFpsr: begin
        reserved = (a_i & ~FpsrBits) != '0;
        for (int field = 0; field < 4; field++) reserved |= a_i[8+13*field+:2] == 2'd1;
      end
      default: ;
    endcase
    return reserved;
  endfunction

  always_comb begin
    {result_o, locked_o, reserved_o} = '0;
    if (en_i) begin
      case (operation_i)
        MoveFromIp: result_o = ip_i;
        MoveFromPr: result_o = pr_i;
        MoveFromBr: result_o = br_i;
        MoveFromAr: result_o = which_ar_i == ArRsc ? ar_i | RscPrivilege : ar_i;
        default:    result_o = a_i;
      endcase
      locked_o = operation_i inside {MoveFromAr, MoveToAr} &&
          which_ar_i inside {ArBspstore, ArRnat} && !rse_lazy_i;
      reserved_o = operation_i == MoveToAr && is_reserved();
    end
  end

endmodule
