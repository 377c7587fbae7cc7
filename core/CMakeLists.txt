add_library(plumbline-core STATIC)
plumbline_sources(plumbline-core "${CMAKE_CURRENT_SOURCE_DIR}")
plumbline_precompile(plumbline-core <QDateTime> <QLocale> <QString>)
plumbline_resources(plumbline-core /schema "${CMAKE_CURRENT_SOURCE_DIR}/store/schema" *.sql)
plumbline_resources(plumbline-core /migrations "${CMAKE_CURRENT_SOURCE_DIR}/store/migrations" *.sql)
plumbline_resources(plumbline-core /data "${PROJECT_SOURCE_DIR}/resources/data" *)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(plumbline-core TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(plumbline-core translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled_translations})

target_compile_definitions(plumbline-core PUBLIC PLUMBLINE_VERSION="${PROJECT_VERSION}")
target_include_directories(plumbline-core SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
if(MIMALLOC_LIBRARY)
    target_link_libraries(plumbline-core PUBLIC "${MIMALLOC_LIBRARY}")
endif()
target_link_libraries(plumbline-core PUBLIC
    Qt6::Core Threads::Threads SQLiteCpp SQLite::SQLite3 simdjson::simdjson LibArchive::LibArchive ZLIB::ZLIB
    BZip2::BZip2 LibLZMA::LibLZMA Snappy::snappy roaring::roaring PkgConfig::Codecs Iconv::Iconv
    "${CSV_LIBRARY}")
