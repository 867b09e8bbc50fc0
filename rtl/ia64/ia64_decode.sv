// Picks one slot of a bundle, and decodes it for the unit that the template gives it.
// Combinational. A slot that is no instruction traps whatever the predicates hold.
module ia64_decode
  import assay_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;
(
    input  logic           en_i,      // While low, the output is 0.
    input  bundle_t        bundle_i,
    input  logic     [3:0] slot_i,    // The low bits of the pc.
    output decoded_t       decoded_o
);

  typedef enum logic [2:0] {
    Reserved,
    M,
    I,
    F,
    B,
    L  // It takes the last slot too, which holds its opcode.
  } slot_type_e;

  // Slots run in order, so stops make no difference.
  logic unused_stop;
  assign unused_stop = bundle_i[0];

  function automatic slot_type_e slot_type();
    struct packed {slot_type_e first, second, third;} types;
    case (bundle_i[4:1])
      4'd0, 4'd1: types = {M, I, I};
      4'd2:       types = {M, L, Reserved};
      4'd4, 4'd5: types = {M, M, I};
      4'd6:       types = {M, F, I};
      4'd7:       types = {M, M, F};
      4'd8:       types = {M, I, B};
      4'd9:       types = {M, B, B};
      4'd11:      types = {B, B, B};
      4'd12:      types = {M, M, B};
      4'd14:      types = {M, F, B};
      default:    types = {3{Reserved}};
    endcase
    return slot_i[1] ? types.third : slot_i[0] ? types.second : types.first;
  endfunction

  function automatic controls_t decode_x(slot_t slot, slot_t long_slot);
    controls_t controls;
    case (slot[40:37])
      4'h0: controls = illegal_unless(slot[35:33] == '0, decode_break_or_nop(slot));
      4'h6: controls = ia64_decode_alu_pkg::decode_movl(slot, long_slot);
      4'hc, 4'hd: controls = ia64_decode_branch_pkg::decode_brl(slot, long_slot);
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  function automatic decoded_t decode();
    slot_type_e unit = slot_type();
    logic is_last = slot_i[1] || unit == L;
    slot_t slot = is_last ? bundle_i[127:87] : slot_i[0] ? bundle_i[86:46] : bundle_i[45:5];
    logic is_alu = unit inside {M, I} && slot[40];
    fields_t fields = slot[33:0];
    controls_t controls;
    logic moves_frame;

    if (is_alu) controls = ia64_decode_alu_pkg::decode_a(slot);
    else begin
      case (unit)
        M: controls = ia64_decode_memory_pkg::decode_m(slot);
        I: controls = ia64_decode_integer_pkg::decode_i(slot);
        F: controls = ia64_decode_float_pkg::decode_f(slot);
        B: controls = ia64_decode_branch_pkg::decode_b(slot, is_last);
        L: controls = decode_x(slot, bundle_i[86:46]);
        default: controls = illegal_unless(1'b0, '0);
      endcase
    end
    if (is_alu && slot[40:37] == 4'h9) fields.r3[6:2] = '0;  // addl
    // A pipelined loop starts or drains its stages through p63.
    if (controls.unit == UnitBranch && controls.branch.operation != BranchAllocate) fields.r4 = '1;

    if (slot_i > 4'd2) controls.trap = TrapAddress;
    if (controls.trap inside {TrapIllegal, TrapAddress}) begin
      fields.qp = '0;
      controls.unit = UnitNone;
      controls.file = FileNone;
      controls.predicates = PredicatesNone;
    end
    moves_frame = controls.unit == UnitBranch &&
        !(controls.branch.operation inside {BranchConditional, BranchCounted});
    return '{is_last, moves_frame, fields, controls};
  endfunction

  always_comb begin
    decoded_o = '0;
    if (en_i) decoded_o = decode();
  end

endmodule
