cmake_minimum_required(VERSION 3.27)
project(assay_cpp_example LANGUAGES CXX)

find_package(assay REQUIRED)
find_package(verilator REQUIRED)
cmake_path(GET ASSAY_VERILATOR PARENT_PATH tools)
find_package(Catch2 3 REQUIRED HINTS "${tools}/..")

add_executable(tests model_test.cpp)
set_target_properties(tests PROPERTIES CXX_STANDARD 17)
# Verilated code compiles quickest as one unit. Verilator's guard would allow it only one model.
set_target_properties(tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      UNITY_BUILD_CODE_BEFORE_INCLUDE "#undef VL_PCH_INCLUDED")
set_source_files_properties(model_test.cpp unit_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(tests PRIVATE "PROGRAMS=\"${ASSAY_DATA_DIR}/programs\"")
target_link_libraries(tests PRIVATE assay::api Catch2::Catch2WithMain)
# conda-forge's Catch2 needs the libstdc++ that lies beside it.
target_link_directories(tests PRIVATE "$<TARGET_FILE_DIR:Catch2::Catch2>")

enable_testing()
if(mips32 IN_LIST ASSAY_ISAS)
  add_test(NAME model COMMAND tests [model])
endif()

if(mips64 IN_LIST ASSAY_ISAS)
  add_test(NAME wide COMMAND tests [wide])
endif()

if(gcn IN_LIST ASSAY_ISAS)
  file(COPY "${ASSAY_RTL_DIR}/" DESTINATION planted)
  execute_process(COMMAND patch -s -p1 -i "${PROJECT_SOURCE_DIR}/overflow.patch"
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/planted" COMMAND_ERROR_IS_FATAL ANY)

  target_sources(tests PRIVATE unit_test.cpp)
  verilate(tests PREFIX Vunit TOP_MODULE scalar_unit SOURCES scalar_unit.sv
           VERILATOR_ARGS --quiet -F "${ASSAY_RTL_DIR}/gcn.f")
  verilate(tests PREFIX Vplanted TOP_MODULE scalar_unit SOURCES scalar_unit.sv
           VERILATOR_ARGS --quiet -F "${PROJECT_BINARY_DIR}/planted/gcn.f")

  add_test(NAME unit COMMAND tests [unit])
  add_test(NAME planted-fails COMMAND tests [planted])
  add_test(NAME planted-report COMMAND tests [planted])
  set_tests_properties(planted-fails PROPERTIES WILL_FAIL ON)
  set_tests_properties(planted-report PROPERTIES PASS_REGULAR_EXPRESSION
    "FAILED:.*mismatch at instruction 1.*s_(add|sub).*scc: rtl 0x0, model 0x1")
endif()
