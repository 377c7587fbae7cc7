add_library(plumbline-core STATIC)
plumbline_sources(plumbline-core "${CMAKE_CURRENT_SOURCE_DIR}")
plumbline_precompile(plumbline-core <QDateTime> <QLocale> <QString>)
plumbline_resources(plumbline-core /migrations "${CMAKE_CURRENT_SOURCE_DIR}/store/migrations" *.sql)
plumbline_resources(plumbline-core /data "${PROJECT_SOURCE_DIR}/resources/data" *)

target_compile_definitions(plumbline-core PUBLIC PLUMBLINE_VERSION="${PROJECT_VERSION}")
target_include_directories(plumbline-core SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(plumbline-core PUBLIC
    Qt6::Core Threads::Threads SQLiteCpp SQLite::SQLite3 simdjson::simdjson LibArchive::LibArchive ZLIB::ZLIB
    BZip2::BZip2 LibLZMA::LibLZMA Snappy::snappy roaring::roaring PkgConfig::Codecs PkgConfig::Thrift PkgConfig::Avro
    "${CSV_LIBRARY}")
