# Writes OUT: the bytes of the file IN, as a C++ string literal.
file(READ "${IN}" digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${digits}")
file(WRITE "${OUT}" "\"${bytes}\"\n")
