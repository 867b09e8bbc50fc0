// A MIPS core that runs one instruction at a time, in four or five cycles. It has 40 instructions,
// no debug port and no exception handler: after a trap it waits for reset. Reset is synchronous.
module tiny_core
  import mips32_opcode_pkg::*;
#(
    parameter logic [31:0] ResetAddress = 32'hbfc0_0000
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        imem_valid_o,
    input  logic        imem_ready_i,
    output logic [31:0] imem_addr_o,
    input  logic        imem_rvalid_i,
    input  logic [31:0] imem_rdata_i,

    output logic        dmem_valid_o,
    input  logic        dmem_ready_i,
    output logic [31:0] dmem_addr_o,
    output logic        dmem_write_o,
    output logic [ 3:0] dmem_mask_o,
    output logic [31:0] dmem_wdata_o,
    input  logic        dmem_rvalid_i,
    input  logic [31:0] dmem_rdata_i,

    output logic        retire_valid_o,
    input  logic        retire_ready_i,
    output logic        retire_reg_valid_o,
    output logic [15:0] retire_reg_addr_o,
    output logic [31:0] retire_reg_data_o,
    output logic [ 3:0] retire_mem_mask_o,
    output logic [31:0] retire_mem_addr_o,
    output logic [31:0] retire_mem_data_o,
    output logic        retire_commit_o,
    output logic [31:0] retire_pc_o,
    output logic [31:0] retire_next_pc_o,
    output logic [31:0] retire_insn_o,
    output logic [ 3:0] retire_trap_o
);

  typedef enum logic [2:0] {Fetch, AwaitWord, Execute, AwaitData, Retire, Trapped} state_e;
  typedef enum logic [2:0] {Compute, Upper, Shift, Load, Store, Branch, Jump, JumpToRs} kind_e;
  typedef enum logic [3:0] {
    NoTrap     = 4'd0,
    Illegal    = 4'd1,
    Misaligned = 4'd3,
    SystemCall = 4'd7
  } trap_e;

  state_e state_q;
  logic [31:0] pc_q, next_pc_q, insn_q, loaded_q;
  logic [31:0] gpr_q[1:31];

  // Decode. Within a kind, three bits of the word choose the operation.

  kind_e kind;
  trap_e decoded_trap;
  logic [4:0] dest;
  logic has_immediate;
  logic [2:0] op;
  logic [31:0] rs, rt;

  assign has_immediate = insn_q[31:26] != '0;
  assign op = has_immediate ? insn_q[28:26] : insn_q[2:0];
  assign rs = insn_q[25:21] == '0 ? '0 : gpr_q[insn_q[25:21]];
  assign rt = insn_q[20:16] == '0 ? '0 : gpr_q[insn_q[20:16]];

  always_comb begin
    kind = Compute;
    dest = '0;
    decoded_trap = NoTrap;
    casez (insn_q)
      OP_ADDU, OP_SUBU, OP_SLT, OP_SLTU, OP_AND, OP_OR, OP_XOR, OP_NOR: dest = insn_q[15:11];
      OP_ADDIU, OP_SLTI, OP_SLTIU, OP_ANDI, OP_ORI, OP_XORI:            dest = insn_q[20:16];
      OP_SLL, OP_SRL, OP_SRA, OP_SLLV, OP_SRLV, OP_SRAV:  {kind, dest} = {Shift, insn_q[15:11]};
      OP_LUI:                                             {kind, dest} = {Upper, insn_q[20:16]};
      OP_LB, OP_LBU, OP_LH, OP_LHU, OP_LW:                {kind, dest} = {Load, insn_q[20:16]};
      OP_SB, OP_SH, OP_SW:                                kind = Store;
      OP_BEQ, OP_BNE, OP_BLEZ, OP_BGTZ, OP_BLTZ, OP_BGEZ: kind = Branch;
      OP_J:                                               kind = Jump;
      OP_JAL:                                             {kind, dest} = {Jump, 5'd31};
      OP_JR, OP_JALR:                                     {kind, dest} = {JumpToRs, insn_q[15:11]};
      OP_SYSCALL:                                         decoded_trap = SystemCall;
      default:                                            decoded_trap = Illegal;
    endcase
  end

  // One adder serves sums, comparisons and addresses.

  logic is_logic, is_comparison, subtracts, carry, less;
  logic [31:0] operand, sum, computed;

  assign is_logic = kind == Compute && op[2];
  assign subtracts = kind == Compute && op[1];
  assign is_comparison = subtracts && (has_immediate || insn_q[3]);
  assign operand = has_immediate ? {{16{insn_q[15] && !is_logic}}, insn_q[15:0]} : rt;
  assign {carry, sum} = {1'b0, rs} + {1'b0, operand ^ {32{subtracts}}} + 33'(subtracts);
  assign less = !carry ^ (!op[0] && rs[31] != operand[31]);

  always_comb begin
    case (op)
      3'd4:    computed = rs & operand;
      3'd5:    computed = rs | operand;
      3'd6:    computed = rs ^ operand;
      3'd7:    computed = ~(rs | operand);
      default: computed = is_comparison ? 32'(less) : sum;
    endcase
  end

  logic [4:0] distance;
  logic [31:0] shifted;

  assign distance = op[2] ? rs[4:0] : insn_q[10:6];
  assign shifted = op[1] ? 32'({{32{op[0] && rt[31]}}, rt} >> distance) : rt << distance;

  // Memory. op[1:0] is the size in bytes, less one.

  logic accesses, misaligned;
  logic [31:0] aligned, extended;

  assign accesses = kind inside {Load, Store};
  assign misaligned = pc_q[1:0] != '0 || (accesses && (sum[1:0] & op[1:0]) != '0);
  assign dmem_addr_o = {sum[31:2], 2'b0};
  assign dmem_write_o = kind == Store;
  assign dmem_mask_o = {op[1], op[1], op[0], 1'b1} << sum[1:0];
  assign dmem_wdata_o = rt << {sum[1:0], 3'b0};
  assign aligned = loaded_q >> {sum[1:0], 3'b0};

  always_comb begin
    case (op[1:0])
      2'd0:    extended = {{24{!op[2] && aligned[7]}}, aligned[7:0]};
      2'd1:    extended = {{16{!op[2] && aligned[15]}}, aligned[15:0]};
      default: extended = aligned;
    endcase
  end

  // Control flow. A branch decides what follows its delay slot.

  logic taken;
  logic [31:0] after_slot;

  always_comb begin
    case (op[2:1])
      2'b10:   taken = (rs == rt) != op[0];
      2'b11:   taken = (rs[31] || rs == '0) != op[0];
      default: taken = rs[31] != insn_q[16];
    endcase
    case (kind)
      Branch:   after_slot = next_pc_q + (taken ? {operand[29:0], 2'b0} : 32'd4);
      Jump:     after_slot = {next_pc_q[31:28], insn_q[25:0], 2'b0};
      JumpToRs: after_slot = rs;
      default:  after_slot = next_pc_q + 32'd4;
    endcase
  end

  // Retirement. The registers are written last, so all of the above holds until then.

  trap_e trap;

  assign trap = misaligned ? Misaligned : decoded_trap;

  always_comb begin
    case (kind)
      Compute: retire_reg_data_o = computed;
      Upper:   retire_reg_data_o = {insn_q[15:0], 16'b0};
      Shift:   retire_reg_data_o = shifted;
      Load:    retire_reg_data_o = extended;
      default: retire_reg_data_o = pc_q + 32'd8;
    endcase
  end

  assign imem_valid_o = state_q == Fetch;
  assign imem_addr_o = {pc_q[31:2], 2'b0};
  assign dmem_valid_o = state_q == Execute && accesses && trap == NoTrap;
  assign retire_valid_o = state_q == Retire;
  assign retire_reg_valid_o = dest != '0 && trap == NoTrap;
  assign retire_reg_addr_o = 16'(dest);
  assign retire_mem_mask_o = dmem_write_o && trap == NoTrap ? dmem_mask_o : '0;
  assign retire_mem_addr_o = dmem_addr_o;
  assign retire_mem_data_o = dmem_wdata_o;
  assign retire_commit_o = 1'b1;
  assign retire_pc_o = pc_q;
  assign retire_next_pc_o = trap inside {NoTrap, SystemCall} ? next_pc_q : pc_q;
  assign retire_insn_o = insn_q;
  assign retire_trap_o = trap;

  always_ff @(posedge clk_i) begin
    if (imem_rvalid_i) insn_q <= imem_rdata_i;
    if (dmem_rvalid_i) loaded_q <= dmem_rdata_i;
    if (retire_valid_o && retire_ready_i) begin
      if (retire_reg_valid_o) gpr_q[dest] <= retire_reg_data_o;
      pc_q <= next_pc_q;
      next_pc_q <= after_slot;
    end

    case (state_q)
      Fetch:     if (imem_ready_i) state_q <= AwaitWord;
      AwaitWord: if (imem_rvalid_i) state_q <= Execute;
      Execute:   state_q <= !dmem_valid_o ? Retire : dmem_ready_i ? AwaitData : Execute;
      AwaitData: if (dmem_rvalid_i) state_q <= Retire;
      Retire:    if (retire_ready_i) state_q <= trap == NoTrap ? Fetch : Trapped;
      default:   ;
    endcase

    if (!rst_ni) begin
      state_q <= Fetch;
      pc_q <= ResetAddress;
      next_pc_q <= ResetAddress + 32'd4;
    end
  end

endmodule
