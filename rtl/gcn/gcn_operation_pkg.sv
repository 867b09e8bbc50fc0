// The settings of the execute unit, one function for each kind of operation. With every control
// at 0, the unit passes a through and has no other effect.
package gcn_operation_pkg;
  import gcn_pkg::*;

  function automatic operation_t on(unit_e unit, scc_e scc);
    operation_t op = '0;
    op.unit = unit;
    op.scc  = scc;
    return op;
  endfunction

  function automatic operation_t move(action_e action);
    operation_t op = on(UnitLogic, SccKeep);
    op.action = action;
    return op;
  endfunction

  function automatic operation_t move_b(action_e action);
    operation_t op = move(action);
    op.bitwise.gate = GateY;
    op.bitwise.y = YB;
    return op;
  endfunction

  function automatic operation_t reverse();
    operation_t op = move(ActPlain);
    op.bitwise.reverse = 1'b1;
    return op;
  endfunction

  function automatic operation_t gate(logic_x_e x, gate_e kind, logic_y_e y);
    operation_t op = on(UnitLogic, SccNonZero);
    op.bitwise = '{reverse: 1'b0, x: x, gate: kind, y: y};
    return op;
  endfunction

  function automatic operation_t save_exec(logic_x_e x, gate_e kind, logic_y_e y);
    operation_t op = gate(x, kind, y);
    op.action = ActSaveExec;
    return op;
  endfunction

  function automatic operation_t multiply();
    operation_t op = on(UnitMultiplier, SccKeep);
    op.probe = 1'b1;
    return op;
  endfunction

  function automatic operation_t count(logic_x_e x);
    operation_t op = on(UnitCount, SccNonZero);
    op.bitwise.x = x;
    return op;
  endfunction

  function automatic operation_t scan(logic downward, logic_x_e x);
    operation_t op = on(UnitScan, SccKeep);
    op.bitwise.reverse = downward;
    op.bitwise.x = x;
    return op;
  endfunction

  function automatic operation_t sum(logic subtract, logic is_signed);
    operation_t op = on(UnitAdder, SccCarry);
    op.bitwise.y = subtract ? YNotB : YB;
    op.adder.subtract = subtract;
    op.adder.is_signed = is_signed;
    return op;
  endfunction

  function automatic operation_t chained(logic subtract);
    operation_t op = sum(subtract, 1'b0);
    op.adder.chain = 1'b1;
    return op;
  endfunction

  function automatic operation_t compare(relation_e relation, logic is_signed);
    operation_t op = sum(1'b1, is_signed);
    op.adder.relation = relation;
    op.scc = SccRelation;
    return op;
  endfunction

  function automatic operation_t pick(relation_e relation, logic is_signed);
    operation_t op = compare(relation, is_signed);
    op.probe  = 1'b1;
    op.action = ActPick;
    return op;
  endfunction

  function automatic operation_t distance();
    operation_t op = sum(1'b1, 1'b0);
    op.scc = SccNonZero;
    op.probe = 1'b1;
    op.action = ActMagnitude;
    return op;
  endfunction

  function automatic operation_t field(field_op_e kind, field_width_e width, scc_e scc);
    operation_t op = on(UnitShifter, scc);
    op.field = '{op: kind, width: width};
    op.probe = kind != FieldExtract && width != WidthAll;
    return op;
  endfunction

  function automatic operation_t set_reg();
    operation_t op = field(FieldDeposit, WidthInB, SccKeep);
    op.action = ActSetReg;
    return op;
  endfunction

  function automatic operation_t set_vskip();
    operation_t op = field(FieldExtract, Width1, SccKeep);
    op.action = ActSetVskip;
    return op;
  endfunction

  // The result is the address of the next instruction in line.
  function automatic operation_t link(action_e action);
    operation_t op = on(UnitAddress, SccKeep);
    op.action = action;
    return op;
  endfunction

endpackage
