add_executable(assay-bare bare.cpp)
target_compile_options(assay-bare PRIVATE ${ASSAY_WARNINGS})
assay_link(assay-bare CORES ${isas})
