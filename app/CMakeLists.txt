add_executable(plumbline-cli)
plumbline_sources(plumbline-cli "${CMAKE_CURRENT_SOURCE_DIR}/cli")
target_link_libraries(plumbline-cli PRIVATE plumbline-core CLI11::CLI11)

add_subdirectory(parquet)

if(PLUMBLINE_WINDOW)
    add_executable(plumbline WIN32 MACOSX_BUNDLE)
    plumbline_sources(plumbline "${CMAKE_CURRENT_SOURCE_DIR}/gui")
    target_link_libraries(plumbline PRIVATE plumbline-ui)

    # app/cli/ReportCommands.cpp looks for it beside the running program, and in this private folder.
    add_executable(plumbline-pdf)
    plumbline_sources(plumbline-pdf "${CMAKE_CURRENT_SOURCE_DIR}/pdf")
    target_link_libraries(plumbline-pdf PRIVATE plumbline-ui)
    add_dependencies(plumbline plumbline-pdf)
    install(TARGETS plumbline-pdf RUNTIME DESTINATION lib/plumbline)
endif()
