// The state that changes as an instruction commits, and so needs no bypass: the frame marker, the
// predicates, and the branch and application registers. The stack engine keeps its own three.
// Reset is synchronous, and gives an empty frame.
module ia64_special_file
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    // The instruction in execute.
    input  ar_e      which_ar_i,
    input  br_t      b1_i,
    input  br_t      b2_i,
    input  pr_t      p1_i,        // Physical.
    input  pr_t      p2_i,
    output frame_t   cfm_o,
    output word_t    pr_o,        // Physical.
    output word_t    br_o,
    output word_t    ar_o,
    output ec_t      ec_o,
    output logic     rse_lazy_o,
    input  logic     commit_i,
    input  updates_t updates_i,
    input  logic     writes_br_i,
    input  word_t    value_i,

    // The instruction in writeback.
    input  logic  reports_pr_i,
    input  ar_e   reported_ar_i,
    output word_t named_pr_o,
    output word_t reported_ar_o,

    // The stack engine.
    input  word_t bsp_i,
    input  word_t bspstore_i,
    input  word_t rnat_i,
    output logic  write_pointer_o,
    output logic  write_rnat_o,
    output word_t write_data_o,

    // The host. It reads a whole register, and writes it back with one word changed.
    input  logic        halted_i,
    input  logic  [9:0] host_number_i,
    output word_t       host_value_o,   // 0 for a register that is not here.
    input  logic        host_write_i,
    input  word_t       host_value_i
);

  word_t branches_q[8];
  word_t rsc_q, fpsr_q, pfs_q, lc_q;

  function automatic word_t application(ar_e which);
    word_t value;
    unique case (which)
      ArRsc:      value = rsc_q;
      ArBsp:      value = bsp_i;
      ArBspstore: value = bspstore_i;
      ArRnat:     value = rnat_i;
      ArFpsr:     value = fpsr_q;
      ArPfs:      value = pfs_q;
      ArLc:       value = lc_q;
      ArEc:       value = 64'(ec_o);
    endcase
    return value;
  endfunction

  found_ar_t host_ar;
  logic names_br;

  always_comb begin
    {host_ar, names_br} = '0;
    if (halted_i) begin
      if (host_number_i[9:7] == RegAr[9:7]) host_ar = find_ar(host_number_i[6:0]);
      names_br = host_number_i[9:3] == RegBr[9:3];
    end
  end

  assign br_o = branches_q[halted_i?br_t'(host_number_i) : b2_i];
  assign ar_o = application(which_ar_i);
  assign reported_ar_o = application(halted_i ? host_ar.ar : reported_ar_i);
  assign rse_lazy_o = rsc_q[1:0] == '0;

  always_comb begin
    host_value_o = '0;
    if (host_number_i == RegPr) host_value_o = named_pr_o;
    if (host_number_i == RegCfm) host_value_o = 64'(cfm_o);
    if (names_br) host_value_o = br_o;
    if (host_ar.exists) host_value_o = reported_ar_o;
  end

  ia64_predicate_file u_predicates (
      .clk_i,
      .physical_o   (pr_o),
      .commit_i,
      .writes_i     (updates_i.predicates),
      .p1_i,
      .p2_i,
      .value_i,
      .rrb_i        (cfm_o.rrb_pr),
      .read_named_i (halted_i ? host_number_i == RegPr : reports_pr_i),
      .named_o      (named_pr_o),
      .write_named_i(host_write_i && host_number_i == RegPr),
      .named_i      (host_value_i)
  );

  // A program sets the backing store through ar.bspstore, and the host through ar.bsp.
  logic writes_ar;
  ar_e  written_ar;

  assign writes_ar = (commit_i && updates_i.writes_ar) || (host_write_i && host_ar.exists);
  assign written_ar = halted_i ? host_ar.ar : which_ar_i;
  assign write_data_o = halted_i ? host_value_i : updates_i.ar;
  assign write_pointer_o = writes_ar && written_ar == (halted_i ? ArBsp : ArBspstore);
  assign write_rnat_o = writes_ar && written_ar == ArRnat;

  always_ff @(posedge clk_i) begin
    if (writes_ar) begin
      case (written_ar)
        ArRsc:   rsc_q <= write_data_o & RscBits;
        ArFpsr:  fpsr_q <= write_data_o & FpsrBits;
        ArPfs:   pfs_q <= write_data_o & PfsBits;
        ArLc:    lc_q <= write_data_o;
        ArEc:    ec_o <= ec_t'(write_data_o);
        default: ;
      endcase
    end
    if (commit_i && updates_i.writes_ec) ec_o <= updates_i.ec;
    if ((commit_i && writes_br_i) || (host_write_i && names_br)) begin
      branches_q[halted_i?br_t'(host_number_i) : b1_i] <= halted_i ? host_value_i : value_i;
    end

    if (commit_i && updates_i.writes_cfm) cfm_o <= updates_i.cfm;
    if (host_write_i && host_number_i == RegCfm) cfm_o <= frame_t'(host_value_i);
    if (!rst_ni) cfm_o <= '0;
  end

endmodule
