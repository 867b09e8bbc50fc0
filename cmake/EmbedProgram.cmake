# Writes OUT, a C++ file that registers the bytes of ELF as the program NAME of ISA.
file(READ "${ELF}" digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${digits}")
file(WRITE "${OUT}" "#include \"verif/regress/programs.hpp\"
static constexpr char elf[] = \"${bytes}\";
static const bool registered =
    assay::register_program({\"${NAME}\", \"${ISA}\", {elf, sizeof elf - 1}});
")
