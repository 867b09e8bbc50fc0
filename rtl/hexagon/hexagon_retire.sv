// Records what a packet writes, and reports it once it has committed. Reset is synchronous.
//
// There is a beat for each stored doubleword, and then the beats of the vector coprocessor. The
// commit and all scalar registers go with the last store, or else in a beat of their own. Nothing
// else commits meanwhile, so the control registers hold what the packet left in them.
module hexagon_retire
  import assay_pkg::*;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    // Writeback acts only while `free_o` is high.
    output logic        busy_o,
    output logic        free_o,
    input  logic        discard_i,
    input  pair_write_t write_i,
    input  logic        write_is_update_i,
    input  logic        commit_i,
    input  logic        faults_i,
    input  trap_e       trap_i,
    input  word_t       pc_i,               // After the commit, the next pc.
    input  word_t [3:0] words_i,
    input  effects_t    effects_i,
    input  logic [1:0]  repeats_i,
    input  logic        ran_vector_i,

    input word_t [1:0] loop_counts_i,
    input word_t       usr_i,
    input predicates_t predicates_i,

    input logic      has_stores_i,
    input logic      stored_valid_i,
    input transfer_t stored_i,
    input logic      stored_is_last_i,

    output logic      vector_retire_o,
    input  logic      vector_retired_i,
    input  logic      vector_valid_i,
    input  transfer_t vector_stored_i,

    output logic                         retire_valid_o,
    input  logic                         retire_ready_i,
    output logic [ScalarLanes-1:0]       retire_reg_valid_o,
    output logic [ScalarLanes-1:0][15:0] retire_reg_addr_o,
    output logic [ScalarLanes-1:0][31:0] retire_reg_data_o,
    output logic [            7:0]       retire_mem_mask_o,
    output logic [           31:0]       retire_mem_addr_o,
    output logic [           63:0]       retire_mem_data_o,
    output logic                         retire_commit_o,
    output logic [           31:0]       retire_pc_o,
    output logic [           31:0]       retire_next_pc_o,
    output logic [          127:0]       retire_insn_o,
    output logic [            3:0]       retire_trap_o
);

  // Each of four instructions has a result of up to a pair, and two may also write their base.
  localparam int unsigned ResultLane = 0;
  localparam int unsigned UpdateLane = ResultLane + 8;
  localparam int unsigned TransferLane = UpdateLane + 2;
  localparam int unsigned CountLane = TransferLane + 2;
  localparam int unsigned PredicateLane = CountLane + 2;
  localparam int unsigned UsrLane = PredicateLane + 4;

  if (ScalarLanes != UsrLane + 1) begin : gen_bad_lanes
    $error("ScalarLanes does not count these lanes");
  end

  logic [ScalarLanes-1:0] lanes_q, lanes_kept;
  logic [CountLane-1:0][15:0] numbers_q;
  word_t [CountLane-1:0] values_q;
  logic [1:0] next_result_q;
  logic next_update_q, vector_q, retired;

  assign retired = retire_valid_o && retire_ready_i && retire_commit_o;
  assign free_o = !busy_o || retired;
  assign lanes_kept = retired ? '0 : lanes_q;

  always_ff @(posedge clk_i) begin
    lanes_q <= lanes_kept;
    if (retired) busy_o <= 1'b0;
    if (vector_retired_i && vector_retire_o) vector_q <= 1'b0;

    if (write_i.valid != '0) begin
      if (write_is_update_i) begin
        next_update_q <= !next_update_q;
        lanes_q[UpdateLane+32'(next_update_q)] <= 1'b1;
        numbers_q[UpdateLane+32'(next_update_q)] <= 16'({write_i.pair, write_i.valid[1]});
        values_q[UpdateLane+32'(next_update_q)] <= write_i.value[0];
      end else begin
        next_result_q <= next_result_q + 2'd1;
        for (int half = 0; half < 2; half++) begin
          lanes_q[ResultLane+2*next_result_q+half] <= write_i.valid[half];
          numbers_q[ResultLane+2*next_result_q+half] <= 16'({write_i.pair, 1'(half)});
          values_q[ResultLane+2*next_result_q+half] <= write_i.value[half];
        end
      end
    end

    if (commit_i) begin
      busy_o <= 1'b1;
      vector_q <= ran_vector_i;
      retire_pc_o <= pc_i;
      retire_insn_o <= words_i;
      retire_trap_o <= trap_i;
      lanes_q[CountLane+:2] <= repeats_i;
      lanes_q[PredicateLane+:4] <= effects_i.writes_predicate;
      lanes_q[UsrLane] <= effects_i.flags != '0 || effects_i.sets_lpcfg;
      for (int half = 0; half < 2; half++) begin
        if (effects_i.control.valid[half]) begin
          logic [6:0] number;
          number = {effects_i.control.pair, 1'(half)};
          lanes_q[TransferLane+half] <= existing_bits(number) != '0;
          numbers_q[TransferLane+half] <= 16'(number);
          values_q[TransferLane+half] <= effects_i.control.value[half] & existing_bits(number);
        end
      end
    end

    if (discard_i || (commit_i && faults_i)) lanes_q <= '0;
    if (!rst_ni) {busy_o, vector_q, next_result_q, next_update_q} <= '0;
  end

  assign vector_retire_o = vector_q && !has_stores_i;
  assign retire_valid_o = busy_o && (has_stores_i ? stored_valid_i : !vector_q || vector_valid_i);
  assign retire_commit_o = !vector_q && (!has_stores_i || stored_is_last_i);
  assign retire_next_pc_o = pc_i;

  always_comb begin
    transfer_t transfer;
    transfer = vector_retire_o ? vector_stored_i : stored_i;
    if (!has_stores_i && !vector_q) transfer.mask = '0;
    {retire_mem_addr_o, retire_mem_mask_o, retire_mem_data_o} = transfer;
  end

  assign retire_reg_valid_o = retire_commit_o ? lanes_q : '0;
  assign retire_reg_addr_o[CountLane-1:0] = numbers_q;
  assign retire_reg_data_o[CountLane-1:0] = values_q;
  assign retire_reg_addr_o[CountLane+:2] = {16'(RegLc1), 16'(RegLc0)};
  assign retire_reg_data_o[CountLane+:2] = loop_counts_i;
  assign retire_reg_addr_o[UsrLane] = 16'(RegUsr);
  assign retire_reg_data_o[UsrLane] = usr_i;

  for (genvar i = 0; i < 4; i++) begin : gen_predicates
    assign retire_reg_addr_o[PredicateLane+i] = 16'(RegP0) + 16'(i);
    assign retire_reg_data_o[PredicateLane+i] = 32'(predicates_i[i]);
  end

  logic unused;
  assign unused = ^{effects_i.causes, effects_i.lpcfg, effects_i.cleared_bits};

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (free_o || !(commit_i || write_i.valid != '0))
      else $error("a packet writes before the last one has been reported");
      assert (!vector_q || busy_o)
      else $error("the coprocessor retires outside a packet");
    end
  end
`endif

endmodule
