# Only this small program links DuckDB, so a corrupt Parquet file cannot crash the app.
if(LINUX)
    execute_process(COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fetch-duckdb" --folder
        OUTPUT_VARIABLE fetched_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
    # Configures again once the library has been fetched.
    file(GLOB fetched_library CONFIGURE_DEPENDS "${fetched_folder}/libduckdb.so")
endif()
if(DUCKDB_LIBRARY AND NOT EXISTS "${DUCKDB_LIBRARY}")
    unset(DUCKDB_LIBRARY CACHE)
endif()
find_library(DUCKDB_LIBRARY duckdb PATHS ${fetched_folder})
if(NOT DUCKDB_LIBRARY)
    message(WARNING "DuckDB was not found, so this build cannot read Delta checkpoints or change rows. "
        "Install it, or run app/parquet/fetch-duckdb.")
    return()
endif()

add_executable(plumbline-parquet main.cpp DuckDb.h)
plumbline_target(plumbline-parquet)
target_link_libraries(plumbline-parquet PRIVATE "${DUCKDB_LIBRARY}")
set_target_properties(plumbline-parquet PROPERTIES INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
add_dependencies(plumbline-cli plumbline-parquet)

# core/readers/delta/Parquet.cpp looks here, and beside the running program.
set(private_folder lib/plumbline)
install(TARGETS plumbline-parquet RUNTIME DESTINATION ${private_folder})
if(DUCKDB_LIBRARY STREQUAL fetched_library)
    install(FILES "${DUCKDB_LIBRARY}" DESTINATION ${private_folder})
    install(FILES "${fetched_folder}/LICENSE" DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline RENAME LICENSE.duckdb)
endif()
