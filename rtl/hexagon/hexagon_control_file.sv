// The control registers and predicates, and the effects that the uncommitted packet will have on
// them. The end of a hardware loop is one more such effect, and happens here.
module hexagon_control_file
  import assay_pkg::reg_addr_t;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,

    output control_state_t state_o,
    output predicates_t    predicates_o,

    // The step in writeback. Without one, `effects_i` is ignored.
    input  logic        valid_i,
    input  effects_t    effects_i,
    input  logic [1:0]  ends_loop_i,
    output effects_t    total_o,           // Of the packet, up to and with this step.
    output predicates_t new_predicates_o,  // After `total_o`.
    output logic [1:0]  repeats_o,         // The loop that goes round again, if any,
    output word_t       loop_start_o,      // and where to.
    input  logic        done_i,
    input  logic        commit_i,

    // A halt discards the packet. The host reads 0 for registers that are not here.
    input  logic      halted_i,
    input  logic      host_valid_i,
    input  logic      host_write_i,
    input  reg_addr_t host_addr_i,
    input  word_t     host_wdata_i,
    output word_t     host_rdata_o
);

  effects_t staged_q;
  logic [1:0] unfinished;
  logic counts_down;  // A pipelined loop has not yet filled.

  assign unfinished = ends_loop_i & {state_o.lc[1] > 32'd1, state_o.lc[0] > 32'd1};
  assign repeats_o = unfinished[0] ? 2'b01 : unfinished;
  assign loop_start_o = state_o.sa[!repeats_o[0]];
  assign counts_down = ends_loop_i[0] && state_o.usr.lpcfg != '0;

  always_comb begin
    total_o = staged_q;
    if (valid_i) begin
      total_o |= effects_i;
      if (counts_down) begin
        total_o.sets_lpcfg = 1'b1;
        total_o.lpcfg = state_o.usr.lpcfg - 2'd1;
        if (state_o.usr.lpcfg == 2'd1) total_o.writes_predicate[3] = 1'b1;  // With all ones.
      end
    end
    new_predicates_o = predicates_o;
    for (int i = 0; i < 4; i++)
      if (total_o.writes_predicate[i]) new_predicates_o[i] = ~total_o.cleared_bits[i];
  end

  always_ff @(posedge clk_i) begin
    if (done_i) staged_q <= total_o;
    if (commit_i || halted_i) staged_q <= '0;
  end

  // The host shares the write port of transfers, loops and locks.

  logic [6:0] host_number;
  logic host_names_any, host_names_predicate;

  assign host_number = host_addr_i[6:0];
  assign host_names_any = host_valid_i && host_addr_i < 16'd128;
  assign host_names_predicate = host_number[6:2] == RegP0[6:2];

  always_comb begin
    host_rdata_o = '0;
    if (host_names_any) begin
      host_rdata_o = host_names_predicate ? 32'(predicates_o[host_number[1:0]]) :
          read_control(state_o, host_number);
    end
  end

  control_write_t write;

  always_comb begin
    write = total_o.control;
    if (halted_i) write = '{{host_number[0], !host_number[0]}, host_number[6:1], {2{host_wdata_i}}};
    if (!(commit_i || (host_names_any && host_write_i))) write.valid = '0;
  end

  always_ff @(posedge clk_i) begin
    if (commit_i) begin
      predicates_o <= new_predicates_o;
      state_o.usr.flags <= state_o.usr.flags | total_o.flags;
      if (total_o.sets_lpcfg) state_o.usr.lpcfg <= total_o.lpcfg;
      if (repeats_o != '0) state_o.lc[repeats_o[1]] <= state_o.lc[repeats_o[1]] - 32'd1;
    end
    if (host_names_any && host_write_i && host_names_predicate)
      predicates_o[host_number[1:0]] <= host_wdata_i[7:0];

    if (write.valid[0]) begin
      case ({write.pair, 1'b0})
        RegSa0:        state_o.sa[0] <= write.value[0];
        RegSa1:        state_o.sa[1] <= write.value[0];
        RegM0:         state_o.m[0] <= write.value[0];
        RegUsr:        state_o.usr <= write.value[0] & existing_bits(RegUsr);
        RegUgp:        state_o.ugp <= write.value[0];
        RegCs0:        state_o.cs[0] <= write.value[0];
        RegFrameLimit: state_o.framelimit <= write.value[0];
        RegLlBit:      state_o.llbit <= write.value[0][0];
        default:       ;
      endcase
    end
    if (write.valid[1]) begin
      case ({write.pair, 1'b1})
        RegLc0:      state_o.lc[0] <= write.value[1];
        RegLc1:      state_o.lc[1] <= write.value[1];
        RegM1:       state_o.m[1] <= write.value[1];
        RegGp:       state_o.gp <= write.value[1] & existing_bits(RegGp);
        RegCs1:      state_o.cs[1] <= write.value[1];
        RegFrameKey: state_o.framekey <= write.value[1];
        RegLlAddr:   state_o.lladdr <= write.value[1];
        default:     ;
      endcase
    end
  end

endmodule
