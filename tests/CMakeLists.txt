# One program for the core's suites and one for the window's. Each `FooTest.cpp` holds the suite `FooTest`.
function(plumbline_suites target folder)
    add_executable(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    plumbline_sources(${target} "${folder}")
    target_link_libraries(${target} PRIVATE plumbline-test-support)
    # Optimising the tests themselves would take longer than running them.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O0>)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS "${folder}/*Test.cpp")
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;PLUMBLINE_TEST_DATA=${CMAKE_CURRENT_SOURCE_DIR}/data")
    endforeach()
endfunction()

add_library(plumbline-test-support STATIC)
plumbline_sources(plumbline-test-support "${CMAKE_CURRENT_SOURCE_DIR}/support")
target_link_libraries(plumbline-test-support PUBLIC plumbline-core Qt6::Test PkgConfig::Thrift)

plumbline_suites(plumbline-core-tests "${CMAKE_CURRENT_SOURCE_DIR}/core")
plumbline_precompile(plumbline-core-tests <QJsonArray> <QJsonObject> <QTemporaryDir> <QTest>)

if(PLUMBLINE_WINDOW)
    plumbline_suites(plumbline-ui-tests "${CMAKE_CURRENT_SOURCE_DIR}/ui")
    plumbline_precompile(plumbline-ui-tests <QApplication> <QTemporaryDir> <QTest> <QWidget>)
    target_link_libraries(plumbline-ui-tests PRIVATE plumbline-ui)
    add_dependencies(plumbline-ui-tests plumbline-cli plumbline-pdf)
endif()

# A benchmark's helper `bench/foo-bar.cpp` becomes `plumbline-foo-bar`.
file(GLOB bench_helpers CONFIGURE_DEPENDS bench/*.cpp)
if(NOT PLUMBLINE_WINDOW)
    list(FILTER bench_helpers EXCLUDE REGEX /window-)
endif()
add_custom_target(bench-helpers)
foreach(source IN LISTS bench_helpers)
    cmake_path(GET source STEM name)
    add_executable(plumbline-${name} EXCLUDE_FROM_ALL "${source}")
    plumbline_target(plumbline-${name})
    target_link_libraries(plumbline-${name} PRIVATE $<IF:$<STREQUAL:${name},window-scale>,plumbline-ui,plumbline-core>)
    add_dependencies(bench-helpers plumbline-${name})
endforeach()

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
