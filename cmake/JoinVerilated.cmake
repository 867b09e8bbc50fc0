# Verilator chooses its own file names. This includes the files in DIR from two that the build knows:
# fast.cpp for what runs in every cycle, and slow.cpp for the rest.
file(GLOB parts RELATIVE "${DIR}" "${DIR}/*.cpp")
set(fast "")
set(slow "")
foreach(part IN LISTS parts)
  if(part MATCHES "__Trace|__Slow\\.cpp$")
    string(APPEND slow "#include \"${part}\"\n")
  else()
    string(APPEND fast "#include \"${part}\"\n")
  endif()
endforeach()
file(WRITE "${DIR}/fast.cpp" "${fast}")
file(WRITE "${DIR}/slow.cpp" "${slow}")
