// Decides a branch, counts a loop, and works out the next frame. Combinational.
module ia64_branch
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input logic    en_i,         // While low, the outputs are 0.
    input branch_t controls_i,
    input logic    qualifier_i,  // Only a while loop acts without it.
    input frame_t  allocated_i,  // The sizes that `alloc` asks for, with bases of 0.
    input frame_t  cfm_i,
    input ec_t     ec_i,
    input word_t   ar_i,         // ar.pfs for a return, and ar.lc for a loop.

    output logic     taken_o,
    output logic     illegal_o,
    output stack_e   stack_o,
    output updates_t updates_o   // p2 is p63. A call writes ar.pfs, and a loop ar.lc.
);

  function automatic frame_t rotated();
    frame_t frame = cfm_i;
    if (cfm_i.sor != '0) frame.rrb_gr = ring_subtract(cfm_i.rrb_gr, 7'd1, {cfm_i.sor, 3'b0});
    frame.rrb_fr = ring_subtract(cfm_i.rrb_fr, 7'd1, RingSize);
    frame.rrb_pr = pr_t'(ring_subtract(7'(cfm_i.rrb_pr), 7'd1, PrRingSize));
    return frame;
  endfunction

  function automatic logic may_allocate();
    logic is_rotated = {cfm_i.rrb_gr, cfm_i.rrb_fr, cfm_i.rrb_pr} != '0;
    return allocated_i.sof <= RingSize && allocated_i.sol <= allocated_i.sof &&
        {allocated_i.sor, 3'b0} <= allocated_i.sof && !(is_rotated && allocated_i.sor != cfm_i.sor);
  endfunction

  always_comb begin
    logic counts, in_kernel;
    {counts, in_kernel} = '0;
    {taken_o, illegal_o} = '0;
    stack_o = StackNone;
    updates_o = '0;

    if (en_i) begin
      counts = controls_i.operation inside {BranchCounted, BranchCountedPipeline} && ar_i != '0;
      updates_o.writes_ar = counts;
      updates_o.ar = ar_i - 64'd1;
      updates_o.writes_cfm = 1'b1;
      updates_o.cfm = cfm_i;

      case (controls_i.operation)
        BranchCall: begin
          taken_o = 1'b1;
          stack_o = StackCall;
          updates_o.writes_ar = 1'b1;
          updates_o.ar = {2'd3, 4'b0, ec_i, 14'b0, cfm_i};
          updates_o.cfm = '{sof: cfm_i.sof - cfm_i.sol, default: '0};
        end
        BranchReturn: begin
          taken_o = 1'b1;
          stack_o = StackReturn;
          updates_o.cfm = ar_i[37:0];
          {updates_o.writes_ec, updates_o.ec} = {1'b1, ar_i[57:52]};
        end
        // After the last turn of the kernel, ar.ec counts the stages that are left to drain.
        BranchCountedPipeline, BranchWhilePipeline: begin
          in_kernel = controls_i.operation == BranchWhilePipeline ? qualifier_i : counts;
          taken_o = (in_kernel || ec_i > 6'd1) != controls_i.exits;
          {updates_o.writes_ec, updates_o.ec} = {!in_kernel && ec_i != '0, ec_i - 6'd1};
          {updates_o.predicates.writes_p2, updates_o.predicates.p2} = {1'b1, counts};
          updates_o.writes_cfm = in_kernel || ec_i != '0;
          updates_o.cfm = rotated();
        end
        BranchAllocate: begin
          illegal_o = !may_allocate();
          stack_o = StackAllocate;
          updates_o.cfm = allocated_i | {cfm_i.rrb_pr, cfm_i.rrb_fr, cfm_i.rrb_gr, 18'b0};
        end
        BranchClearRotation: begin
          {updates_o.cfm.rrb_pr, updates_o.cfm.rrb_fr, updates_o.cfm.rrb_gr} = '0;
        end
        BranchClearPredicateRotation: updates_o.cfm.rrb_pr = '0;
        BranchFlush: stack_o = StackFlush;
        default: begin
          taken_o = controls_i.operation == BranchConditional || counts;
          updates_o.writes_cfm = 1'b0;
        end
      endcase

      if (!qualifier_i && controls_i.operation != BranchWhilePipeline) begin
        {taken_o, illegal_o, stack_o} = {2'b0, StackNone};
        {updates_o.predicates, updates_o.writes_cfm, updates_o.writes_ec, updates_o.writes_ar} = '0;
      end
    end
  end

endmodule
