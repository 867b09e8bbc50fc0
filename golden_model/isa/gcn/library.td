// What several GCN formats share.

def : Library<[{
  // Most operations that write SCC say whether their result is not zero.
  void write_and_test(const Reg& destination, Int value) {
    destination = value;
    scc = holds(zext(value, destination.width()) != 0);
  }

  Int code_address(Int value) { return extract(value, 2, 38) << 2; }
  Int branch_target(Int constant) { return zext(next_pc() + 4 * sext(constant, 16), 40); }

  // Entry n of the fork stack is a mask in s[4n:4n+1] and an address in s[4n+2:4n+3].
  Reg stacked_mask(Int entry) { return sgpr[4 * entry].resized(64); }
  Reg stacked_address(Int entry) { return sgpr[4 * entry + 2].resized(64); }

  // The smaller group of lanes runs first, which bounds the stack at log2(64) entries.
  void fork(Int condition, Int target) {
    const Int pass = exec & condition;
    const Int fail = exec & ~condition;
    when (fail == 0) jump(target);
    when (fail != 0 && pass != 0) {
      forbid(csp == 7, "the fork stack is full");
      const Int pass_first = compare(popcount(pass, 64), popcount(fail, 64)) <= 0;
      exec = pick(pass_first, pass, fail);
      stacked_mask(csp) = pick(pass_first, fail, pass);
      stacked_address(csp) = pick(pass_first, next_pc(), target);
      csp = csp + 1;
      guard (pass_first) jump(target);
    }
  }
}]>;

// The six comparisons, in the order of their opcodes.
class Relation<string name, int index, string test> {
  string Name = name;
  int Index = index;
  string Test = "compare(a, b) " # test # " 0";
}
defvar Relations = [
  Relation<"eq", 0, "==">, Relation<"lg", 1, "!=">, Relation<"gt", 2, ">">,
  Relation<"ge", 3, ">=">, Relation<"lt", 4, "<">, Relation<"le", 5, "<=">
];

// The eight logic operations on a and b, in the order of their opcodes.
class Logic<string name, int index, string expression> {
  string Name = name;
  int Index = index;
  string Expression = expression;
}
defvar LogicOperations = [
  Logic<"and", 0, "a & b">, Logic<"or", 1, "a | b">, Logic<"xor", 2, "a ^ b">,
  Logic<"andn2", 3, "a & ~b">, Logic<"orn2", 4, "a | ~b">, Logic<"nand", 5, "~(a & b)">,
  Logic<"nor", 6, "~(a | b)">, Logic<"xnor", 7, "~(a ^ b)">
];
