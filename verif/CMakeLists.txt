add_library(assay_verif STATIC
  cases/case.cpp cases/interrupt.cpp cases/json_lines.cpp cases/json_state.cpp cases/runner.cpp
  cases/trace_file.cpp cases/vector_file.cpp
  cores/bare_core.cpp cores/core_device.cpp cores/named_subsets.cpp cores/subset.cpp
  lockstep/checker.cpp lockstep/explain.cpp lockstep/lockstep.cpp
  coverage/catalog.cpp coverage/coverage.cpp coverage/selection.cpp coverage/solver.cpp
  stimulus/bin_search.cpp stimulus/case_builder.cpp stimulus/family.cpp stimulus/pair_search.cpp
  stimulus/case_chain.cpp stimulus/operand_plan.cpp stimulus/register_loader.cpp
  stimulus/float_values.cpp stimulus/misaligned_pc.cpp stimulus/near_misses.cpp
  stimulus/one_bit_changes.cpp
  stimulus/random_test.cpp stimulus/single_case.cpp stimulus/values.cpp stimulus/words.cpp
  shrink/diagnosis.cpp shrink/draft.cpp shrink/shrink.cpp shrink/trigger.cpp
  regress/bugs.cpp regress/grouping.cpp regress/plan.cpp regress/regression.cpp
  regress/result_files.cpp regress/results.cpp regress/worker.cpp
  regress/journal.cpp regress/test_record.cpp regress/worker_process.cpp)
target_compile_options(assay_verif PRIVATE ${ASSAY_WARNINGS})
target_link_libraries(assay_verif
  PUBLIC assay_sim nlohmann_json::nlohmann_json
  PRIVATE Threads::Threads ZLIB::ZLIB assay_deps::z3)
assay_fit_for_sharing(assay_verif)

add_library(assay_cli STATIC
  cli/check.cpp cli/compare.cpp cli/crosscheck.cpp cli/disasm.cpp cli/gen.cpp cli/list.cpp cli/options.cpp
  cli/regress.cpp cli/run.cpp cli/sides.cpp cli/terminal.cpp)
target_compile_options(assay_cli PRIVATE ${ASSAY_WARNINGS} -O1)
target_link_libraries(assay_cli PUBLIC assay_verif)

add_library(assay_main OBJECT cli/main.cpp)
target_compile_options(assay_main PRIVATE ${ASSAY_WARNINGS} -O0)
target_compile_definitions(assay_main PRIVATE "ASSAY_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(assay_main PRIVATE assay_cli CLI11::CLI11)

add_subdirectory(crosscheck)
add_subdirectory(report)
add_subdirectory(api)
add_subdirectory(board)
