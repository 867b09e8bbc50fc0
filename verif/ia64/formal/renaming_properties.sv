// Renaming does what the architecture says, in every frame and at every place in the ring.
module renaming_properties
  import ia64_decode_pkg::*;
  import ia64_frame_pkg::*;
  import ia64_pkg::*;
(
    input frame_t cfm_i,
    input reg_t   bottom_i,
    input reg_t   name_i,
    input reg_t   other_name_i
);

  // The physical general, floating-point and predicate register of one name.
  typedef struct packed {
    reg_t r, f;
    pr_t  p;
  } found_t;

  updates_t turned, called;

  ia64_branch u_loop (
      .en_i       (1'b1),
      .controls_i ('{operation: BranchWhilePipeline, exits: 1'b0}),
      .qualifier_i(1'b1),
      .allocated_i('0),
      .cfm_i,
      .ec_i       ('0),
      .ar_i       ('0),
      .taken_o    (),
      .illegal_o  (),
      .stack_o    (),
      .updates_o  (turned)
  );

  ia64_branch u_call (
      .en_i       (1'b1),
      .controls_i ('{operation: BranchCall, exits: 1'b0}),
      .qualifier_i(1'b1),
      .allocated_i('0),
      .cfm_i,
      .ec_i       ('0),
      .ar_i       ('0),
      .taken_o    (),
      .illegal_o  (),
      .stack_o    (),
      .updates_o  (called)
  );

  // Both names now, and the other one after a rotation and after a call.
  frame_t [3:0] frames;
  found_t [3:0] found;
  logic [3:0] fields_agree;

  assign frames = {called.cfm, turned.cfm, cfm_i, cfm_i};

  for (genvar i = 0; i < 4; i++) begin : gen_views
    reg_t name;
    sources_t sources;
    places_t places;

    assign name = i == 0 ? name_i : other_name_i;
    assign found[i] = {sources.r2, sources.f2, places.qp};
    assign fields_agree[i] = {sources.r3, places.target, places.base} == {3{sources.r2}} &&
        {sources.f3, sources.f4} == {2{sources.f2}} && {places.p1, places.p2} == {2{places.qp}};

    ia64_rename u_rename (
        .fields_i  ({{4{name}}, pr_t'(name)}),
        .reads_r2_i(1'b1),
        .reads_r3_i(1'b1),
        .reads_fr_i(1'b1),
        .file_i    (FileGr),
        .cfm_i     (frames[i]),
        .bottom_i  (i == 3 ? ring_add(bottom_i, cfm_i.sol, RingSize) : bottom_i),
        .sources_o (sources),
        .places_o  (places)
    );
  end

  // A rotation gives each register of a region the next name, and the last one the first.
  function automatic int next_name(int name, int first, int size);
    if (name < first || name >= first + size) return name;
    return name == first + size - 1 ? first : name + 1;
  endfunction

  int name, other, p, other_p;
  logic is_unrotated;

  assign {name, other} = {32'(name_i), 32'(other_name_i)};
  assign {p, other_p} = {32'(pr_t'(name_i)), 32'(pr_t'(other_name_i))};
  assign is_unrotated = cfm_i.rrb_gr == '0;

  always_comb begin
    if (is_frame(cfm_i) && bottom_i < RingSize) begin
      assert (fields_agree[0]);

      // No two names share a register, and the static ones never move.
      if (name != other) assert (found[0].r != found[1].r && found[0].f != found[1].f);
      if (p != other_p) assert (found[0].p != found[1].p);
      if (name < 32) assert (found[0].r == name_i && found[0].f == name_i);
      if (p < 16) assert (found[0].p == pr_t'(name_i));

      assert (is_frame(turned.cfm) && is_frame(called.cfm));
      if (other == next_name(name, 32, 8 * int'(cfm_i.sor))) assert (found[2].r == found[0].r);
      if (other == next_name(name, 32, 96)) assert (found[2].f == found[0].f);
      if (other_p == next_name(p, 16, 48)) assert (found[2].p == found[0].p);

      // The outputs of a caller are the first registers of its callee.
      if (is_unrotated && other >= 32 && name == other + int'(cfm_i.sol))
        assert (found[3].r == found[0].r);
    end
  end

endmodule
