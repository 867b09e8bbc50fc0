// Takes an instruction through its steps, and steers the datapath in each. Most have only `Finish`.
// A step makes at most one register write, and each but Probe and the counts is a beat.
//
//   min, max, abs, mul, some fields   Probe, Finish
//   saveexec                          SaveExec, Finish
//   fork                              CountPass, CountFail, PushMask, PushAddress, Finish
//
// A fork pushes only if its lanes diverge.
// A 64-bit step on a 32-bit unit runs twice: for the lower word, and then for the upper.
// Each word for gcn_bit_count takes a cycle to load.
module gcn_sequencer
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic valid_i,
    output logic valid_o,
    input  logic ready_i,
    output logic last_o,

    input action_e               action_i,
    input logic                  wide_i,
    input logic                  probe_i,
    input unit_e                 unit_i,
    input logic_control_t        bitwise_i,
    input destination_t          destination_i,
    input logic                  condition_i,    // Bit 0 of a.
    input logic           [31:0] c_i,
    input logic                  scc_i,
    input logic           [ 2:0] csp_i,
    input logic           [ 6:0] ones_i,
    input logic                  outcome_i,      // The relation, or the sign of the difference.

    output logic                 upper_o,
    output logic                 probed_o,       // `outcome_i` was high in step Probe.
    output unit_e                unit_o,
    output logic_control_t       bitwise_o,
    output destination_t         destination_o,
    output logic                 taken_o,        // The address is the target, not the successor.
    output logic           [2:0] csp_o
);

  typedef enum logic [2:0] {
    First,  // Stands for the first step of whatever instruction comes.
    Probe,
    SaveExec,
    CountPass,
    CountFail,
    PushMask,
    PushAddress,
    Finish
  } step_e;

  localparam logic_control_t PassA = '{reverse: 1'b0, x: XPlain, gate: GateOr, y: YZero};
  localparam logic_control_t PassB = '{reverse: 1'b0, x: XPlain, gate: GateY, y: YB};
  localparam logic_control_t PassC = '{reverse: 1'b0, x: XPlain, gate: GateY, y: YC};

  // The active lanes that pass the test in a, or those that fail it.
  function automatic logic_control_t lanes(logic pass);
    return '{reverse: 1'b0, x: pass ? XPlain : XInverted, gate: GateAnd, y: YC};
  endfunction

  function automatic destination_t pair(sgpr_t number);
    return '{valid: 1'b1, wide: 1'b1, number: number};
  endfunction

  step_e step_q, step;
  logic [6:0] passing_q;
  logic diverges, diverges_q, pass_first_q;
  logic counts, splits, lower, loading, loaded_q, silent, advance;

  always_comb begin
    case (action_i)
      ActSaveExec: step = SaveExec;
      ActForkBranch, ActForkJump: step = CountPass;
      default: step = probe_i ? Probe : Finish;
    endcase
    if (step_q != First) step = step_q;
  end

  // A count has one result for both words; the other 32-bit units write one for each.
  assign counts = unit_i inside {UnitCount, UnitScan} || step inside {CountPass, CountFail};
  assign splits = wide_i && unit_i inside {UnitShifter, UnitWholeQuad} && step != Probe;
  assign lower = (splits || (wide_i && counts)) && !upper_o;
  assign loading = (counts || unit_i == UnitWholeQuad) && !loaded_q;

  assign silent = step inside {Probe, CountPass, CountFail} || (counts && lower);
  assign valid_o = valid_i && !loading && !silent;
  assign last_o = step == Finish && !lower;
  assign advance = valid_i && !loading && (ready_i || silent);

  always_comb begin
    unit_o = unit_i;
    bitwise_o = bitwise_i;
    destination_o = destination_i;
    taken_o = 1'b0;
    csp_o = csp_i;
    if (splits) {destination_o.wide, destination_o.number[0]} = {1'b0, upper_o};

    case (step)
      Probe: ;
      SaveExec: bitwise_o = PassC;
      CountPass, CountFail: begin
        unit_o = UnitCount;
        bitwise_o = lanes(step == CountPass);
      end
      PushMask: begin
        bitwise_o = lanes(!pass_first_q);
        destination_o = pair({2'b00, csp_i, 2'b00});
      end
      PushAddress: begin
        taken_o = !pass_first_q;
        bitwise_o = PassB;
        unit_o = action_i == ActForkBranch || pass_first_q ? UnitAddress : UnitTarget;
        destination_o = pair({2'b00, csp_i, 2'b10});
      end
      default: begin
        case (action_i)
          ActWriteIfScc: destination_o.valid = scc_i;
          ActSelect: if (!scc_i) bitwise_o = PassB;
          ActPick: begin
            unit_o = UnitLogic;
            bitwise_o = probed_o ? PassA : PassB;
          end
          ActWriteIndexed: destination_o.number = destination_i.number + c_i[6:0];
          ActSaveExec: destination_o = pair(ExecLo);
          ActBranchIfClear: taken_o = !condition_i;
          ActBranchIfSet: taken_o = condition_i;
          ActJump: taken_o = 1'b1;
          // Without divergence the side that runs has every lane, so EXEC is written unchanged.
          ActForkBranch, ActForkJump: begin
            taken_o = pass_first_q;
            bitwise_o = lanes(pass_first_q);
            destination_o = pair(ExecLo);
            csp_o = csp_i + 3'(diverges_q);
          end
          ActJoin: begin
            taken_o = c_i != 32'(csp_i);
            destination_o.valid = taken_o;
            csp_o = csp_i - 3'(taken_o);
          end
          default: ;
        endcase
      end
    endcase
  end

  assign diverges = passing_q != '0 && ones_i != '0;

  always_ff @(posedge clk_i) begin
    loaded_q <= valid_i && !advance;
    if (advance) begin
      upper_o  <= lower;
      probed_o <= step == Probe && outcome_i;
    end
    if (advance && !lower) begin
      case (step)
        CountPass: begin
          passing_q <= ones_i;
          step_q <= CountFail;
        end
        CountFail: begin
          diverges_q <= diverges;
          pass_first_q <= diverges ? passing_q <= ones_i : ones_i == '0;
          step_q <= diverges ? PushMask : Finish;
        end
        PushMask: step_q <= PushAddress;
        Probe, SaveExec, PushAddress: step_q <= Finish;
        default: step_q <= First;
      endcase
    end
    if (!rst_ni) begin
      step_q   <= First;
      upper_o  <= 1'b0;
      loaded_q <= 1'b0;
      probed_o <= 1'b0;
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni && (step_q != First || upper_o || loaded_q))
      assert (valid_i)
      else $error("an instruction was withdrawn before its last beat");
  end
`endif

endmodule
