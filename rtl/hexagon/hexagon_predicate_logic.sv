// Logic from predicates to a predicate. Combinational.
module hexagon_predicate_logic
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input  logic                enable_i,
    input  predicate_controls_t controls_i,
    input  predicates_t         predicates_i,
    output predicate_t          result_o
);

  function automatic predicate_t gate(logic is_or, predicate_t a, predicate_t b);
    return is_or ? a | b : a & b;
  endfunction

  // Whether the ring holds nine ones in a row. A bit comes to stand for a run of 2, 4, 8 and 9.
  function automatic logic is_corner(logic [15:0] ring);
    ring &= {ring[0], ring[15:1]};
    ring &= {ring[1:0], ring[15:2]};
    ring &= {ring[3:0], ring[15:4]};
    ring &= {ring[0], ring[15:1]};
    return ring != '0;
  endfunction

  function automatic predicate_t result();
    predicate_t s = predicates_i[controls_i.s];
    predicate_t t = predicates_i[controls_i.t];
    predicate_t u = predicates_i[controls_i.u] ^ {8{controls_i.inverts_u}};
    predicate_t inner = gate(controls_i.inner_or, t, u);
    case (controls_i.operation)
      LogicXor:    return s ^ t;
      LogicAny:    return {8{|s}};
      LogicAll:    return {8{&s}};
      LogicCorner: return {8{is_corner({s, t})}};
      default:     return controls_i.has_outer ? gate(controls_i.outer_or, s, inner) : inner;
    endcase
  endfunction

  always_comb begin
    result_o = '0;
    if (enable_i) result_o = result() ^ {8{controls_i.inverts_result}};
  end

endmodule
