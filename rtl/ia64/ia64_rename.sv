// Finds the physical registers behind the names in a slot. Combinational.
//
// Renamed registers form rings. A name is rotated within its ring by a base from `cfm`. A stacked
// register then moves on by the place at which the frame begins among the 96 physical ones.
module ia64_rename
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input fields_t fields_i,
    input logic    reads_r2_i,  // A register that is not read becomes r0 or f0.
    input logic    reads_r3_i,
    input logic    reads_fr_i,
    input file_e   file_i,      // Of the target.
    /* verilator lint_off UNUSEDSIGNAL */
    input frame_t  cfm_i,       // Its sizes limit names, and do not move them.
    /* verilator lint_on UNUSEDSIGNAL */
    input reg_t    bottom_i,    // The place of the frame.

    output sources_t sources_o,
    output places_t  places_o
);

  function automatic reg_t general(reg_t name);
    reg_t rotating = {cfm_i.sor, 3'b0};
    reg_t place = name - FirstRenamed;
    if (place < rotating) place = ring_add(place, cfm_i.rrb_gr, rotating);
    return name < FirstRenamed ? name : FirstRenamed + ring_add(place, bottom_i, RingSize);
  endfunction

  function automatic reg_t rotate(reg_t name, reg_t first, reg_t base, reg_t size);
    return name < first ? name : first + ring_add(name - first, base, size);
  endfunction

  function automatic reg_t floating(reg_t name);
    return rotate(name, FirstRenamed, cfm_i.rrb_fr, RingSize);
  endfunction

  function automatic pr_t predicate(pr_t name);
    return pr_t'(rotate(7'(name), FirstRenamedPr, 7'(cfm_i.rrb_pr), PrRingSize));
  endfunction

  always_comb begin
    sources_o = '0;
    if (reads_r2_i) sources_o.r2 = general(fields_i.r2);
    if (reads_r3_i) sources_o.r3 = general(fields_i.r3);
    if (reads_fr_i) begin
      sources_o.f2 = floating(fields_i.r2);
      sources_o.f3 = floating(fields_i.r3);
      sources_o.f4 = floating(fields_i.r4);
    end

    places_o.target = file_i == FileFr ? floating(fields_i.r1) : general(fields_i.r1);
    places_o.base = sources_o.r3;
    places_o.qp = predicate(fields_i.qp);
    places_o.p1 = predicate(pr_t'(fields_i.r1));
    places_o.p2 = predicate(pr_t'(fields_i.r4));
  end

endmodule
