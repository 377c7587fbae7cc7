add_executable(plumbline-fuzz)
plumbline_sources(plumbline-fuzz "${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT PLUMBLINE_FUZZERS)
    # Only for the linter: without libFuzzer it has no main.
    target_link_libraries(plumbline-fuzz PRIVATE plumbline-test-support)
    return()
endif()

# Instrumented code is slow to compile, so the store and the layers above it are left out.
foreach(layer IN ITEMS base model bundle sql readers advice checks)
    plumbline_sources(plumbline-fuzz "${PROJECT_SOURCE_DIR}/core/${layer}")
endforeach()
target_sources(plumbline-fuzz PRIVATE ../../core/store/Packing.cpp ../../core/store/columns/Column.cpp
    ../../core/store/columns/RunColumns.cpp ../../core/store/fields/FilterText.cpp
    ../../core/store/fields/NumberTerms.cpp ../../core/store/fields/TermMatching.cpp ../../core/import/Formats.cpp
    ../../core/demo/AvroWriting.cpp ../support/IcebergFolder.cpp
    ../support/Archives.cpp ../support/MadeProfile.cpp ../support/MadeProfileForms.cpp ../support/Suite.cpp)
get_target_property(core_libraries plumbline-core LINK_LIBRARIES)
target_link_libraries(plumbline-fuzz PRIVATE ${core_libraries} Qt6::Test PkgConfig::Thrift)
target_link_options(plumbline-fuzz PRIVATE -fsanitize=fuzzer)
