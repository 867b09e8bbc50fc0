// The schema of instruction definitions. docs/definitions.md explains how to write them.

#ifndef ASSAY_TD
#define ASSAY_TD

//--- Registers ---------------------------------------------------------------------------------

class Register<string name, int number, string group = name, int width = 32> {
  string Name = name;    // As vectors and reports spell it.
  int Number = number;   // On the debug and retire ports.
  string Group = group;  // Registers that share forwarding paths.
  int Bits = width;
  int Exists = -1;       // Which of the low 64 bits exist. The others read as 0.
  int Default = 0;       // The value when a vector or program gives none.
  bit Internal = false;  // Left out of the retire port, and of vectors that do not list it.
  int Anded = 0;         // Bits that get the AND of their writers in a parallel packet.
  int Ones = 0;          // Which of the low 32 bits the host cannot clear.
  string Tag = "";       // Vectors give its top bit apart, as bit Number of a value of this name.
}

// A name by which bodies reach some bits of a register, or adjacent registers as one value.
class View<string name, Register register, int width = register.Bits, int lsb = 0> {
  string Name = name;
  Register Base = register;
  int Bits = width;
  int Lsb = lsb;
}

// Adjacent registers of one width, which bodies index: gpr[31].
class RegisterFile<string name, Register first, int count, bit signed = false> {
  string Name = name;
  Register First = first;
  int Count = count;
  bit Signed = signed;
}

// Registers of 64 bits and a tag, whose frames a call pushes towards a backing store in memory.
// There every 64th place collects the tags of the others. docs/ia64.md has the steps.
class RegisterStack {
  Register First = ?;
  int Count = ?;
  View Size = ?;        // Of the current frame.
  Register Base = ?;    // The address that belongs to the frame's first register.
  Register Stored = ?;  // The registers from this address up to Base are not in memory yet.
  Register Tags = ?;    // The collection that is being filled.
}

//--- Operands ----------------------------------------------------------------------------------

// One kind of value that a field may hold: `first`, `first + step` and so on, each with its text.
class Form<string name, int first, list<string> texts, int step = 1> {
  string Name = name;
  int First = first;
  int Step = step;
  list<string> Texts = texts;
  int Register = -1;      // The register that the first value names. The rest follow by `step`.
  int TrailingBytes = 0;  // The value adds a constant of this size to the instruction.
}

class RegisterForm<string name, int first, list<string> texts, int register, int step = 1>
    : Form<name, first, texts, step> {
  let Register = register;
}

class Operand<int width> {
  int Bits = width;
  list<Form> Forms = [];  // If there are any, every other value makes the word illegal.
  code Bind = "field";    // What the body sees, from `field` and the instruction's `word`.
  int ValueBits = 0;      // If the body reads a value through it, that value's width.
  int Span = 1;           // How many adjacent registers it names.
  bit Signed = false;     // This and the next two apply to a number: an operand without forms.
  int Scale = 1;
  bit Hex = false;
  bit Extendable = false;    // Another part of the packet can widen it. `Bind` says how.
  code Text = "";            // C++ for its assembly, if that needs the `word` besides the `field`.
  list<string> Traits = [];  // As those of an instruction, which has its operands' too.
  string Letter = "";        // Marks its bits in a diagram.
  string Variable = "";      // What bodies with a diagram call it, if not by the record's name.
}

class Unsigned<int width> : Operand<width>;
class Signed<int width> : Operand<width> { let Signed = true; }

//--- Instructions ------------------------------------------------------------------------------

// (encoding 0b001001, Gpr:$rs, GprOut:$rt, Simm16:$imm) lists every bit, most significant first.
// A name that stands twice must hold the same value twice. (slice Imm, 11, 5):$imm is part of one.
def encoding;
def slice;
def blank;  // (blank 3) is bits that are ignored.

// (diagram "0110 ssss 00 dddd") draws the bits instead. The syntax then names Operand records, and
// each has the bits that bear its Letter. A bit marked - is ignored.
def diagram;

// (where 16:$Bits, "a + b":$sum) gives the body constants: numbers, or C++ expressions.
def where;

class Instruction<string name, string unit, string syntax, dag layout, code body> {
  string Name = name;
  string Mnemonic = name;
  string Unit = unit;      // The kind of hardware that runs it, for coverage and failure groups.
  string Syntax = syntax;  // The operands as assembly. {name} is one; {a + 1} computes with one.
  dag Encoding = layout;
  dag Where = (where);
  code Body = body;
  list<string> Traits = [];  // Bit masks from the Isa's Headers, for the family's own C++ to read.
  bit Varies = false;        // An ISA that BORROWS from another compiles only these bodies itself.
  int PatternBits = 0;       // The width of its pattern in the opcode package, if not a word.
}

// C++ that bodies share. Anonymous records come in the order of their definition.
class Library<code text> {
  code Text = text;
}

//--- The instruction set -----------------------------------------------------------------------

// (calls 45:$brk, [90, 210]:$mmap) gives the numbers of calls in golden_model/host/calls_*.cpp.
def calls;

// One of Linux's ABIs. A pointer and a `long` have 64 bits if an address has more than 32.
class SystemCalls {
  Register Number = ?;
  list<Register> Arguments = ?;
  int StackArguments = -1;  // If the stack holds the rest, their offset from its pointer.
  View ArgumentShift = ?;   // They lie this many registers further up the RegisterStack.
  Register Result = ?;
  Register Failed = ?;  // Set beside a positive errno. Without it, the result is -errno.
  int FailedValue = 1;
  Register ThreadPointer = ?;  // What set_thread_area writes.

  int FirstNumber = 0;  // Added to each of these.
  int Read = ?;
  int Write = ?;
  list<int> Exit = ?;
  dag Others = (calls);

  int NoSuchCall = 38;      // ENOSYS
  int MapAnonymous = 0x20;  // MAP_ANONYMOUS
  int PageBytes = 4096;
  int StatBytes = 0;  // The size of what fstat fills, and its offsets of st_mode and st_blksize.
  int StatMode = 0;
  int StatBlockSize = 0;
}

// An ELF file is refused if (e_flags & mask) == value.
class ForeignElf<int mask, int value, string reason> {
  int Mask = mask;
  int Value = value;
  string Reason = reason;
}

// Whether some bits of the word at `offset` in an ELF file's segment of this type have one of the
// values. A segment that is missing reads as zeros.
class ElfTest<int type, int offset, int mask, list<int> values> {
  int SegmentType = type;
  int Offset = offset;
  int Mask = mask;
  list<int> Values = values;
}
class ElfFlags<int mask, int value> : ElfTest<0, 0, mask, [value]>;  // Of e_flags.

// What follows for an ELF file that passes all of the tests.
class ElfRule<list<ElfTest> tests> {
  list<ElfTest> When = tests;
  string Warning = "";
  Register Sets = ?;
  int Value = 0;
}
class ElfWarning<list<ElfTest> tests, string text> : ElfRule<tests> { let Warning = text; }
class ElfSetting<list<ElfTest> tests, Register register, int value> : ElfRule<tests> {
  let Sets = register;
  let Value = value;
}

class Isa<string name, string title> {
  string Name = name;
  string Title = title;
  int AddressBits = ?;
  int WordBytes = 4;  // The shortest instruction, and the alignment of the pc.
  int MaxBytes = 4;   // The longest instruction or packet, up to 16.

  // For packets: C++ that cuts the fetched `bits` into `packet`, with isa.match() for each part.
  code Frame = "";
  code Print = "";     // C++ that returns the assembly of a legal `packet`.
  int FrameBits = 0;   // Bits of a word that Frame sets before it matches: ? in the opcode package.
  bit Parallel = false;       // The parts of a packet act at once, and can pass values on.
  list<string> Headers = [];  // What Frame, Print, Text and Traits need,
  string Namespace = "";      // and its namespace within assay.

  // For bundles: the commits in a word. The low bits of the pc number them, and Frame cuts out
  // packet.slot alone.
  int Slots = 1;
  code PrintBundle = "";  // C++ that returns the assembly of `bits`, given that of its `slots`.
  RegisterStack Stack = ?;

  int ElfMachine = 0;
  int ElfBits = 32;
  list<ForeignElf> Foreign = [];
  list<ElfRule> ElfRules = [];
  string Binutils = "";         // If LLVM lacks the ISA: the prefix of GNU as and ld.
  list<string> Assembler = [];  // Arguments of llvm-mc, or of that assembler.
  Register StackPointer = ?;
  int StackScratch = 0;  // Bytes between it and argc when a program starts.
  SystemCalls Calls = ?;
}

#endif
