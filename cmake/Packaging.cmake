# What `cmake --install` and `cpack -G DEB` put where. app/parquet installs its own program and library.

set(desktop_files "${PROJECT_SOURCE_DIR}/resources/desktop")
set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/plumbline")

install(TARGETS plumbline-cli)
install(FILES README.md CHANGELOG.md "${desktop_files}/copyright" DESTINATION "${doc_folder}")
install(DIRECTORY docs DESTINATION "${doc_folder}")

foreach(library cli11 protozero sqlitecpp)
    install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION "${doc_folder}" RENAME LICENSE.${library} OPTIONAL)
endforeach()

set(man_pages plumbline-cli.1)
if(PLUMBLINE_WINDOW)
    list(APPEND man_pages plumbline.1)
    install(TARGETS plumbline BUNDLE DESTINATION .)
    install(FILES "${desktop_files}/plumbline.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${desktop_files}/plumbline.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo"
        RENAME app.plumbline.Plumbline.metainfo.xml)
    install(FILES "${desktop_files}/plumbline.mime.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages"
        RENAME plumbline.xml)
    install(FILES resources/icons/plumbline.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
foreach(page IN LISTS man_pages)
    file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/${page}.gz" PATHS "${desktop_files}/${page}" FORMAT raw
        COMPRESSION GZip)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${desktop_files}/${page}")
    install(FILES "${PROJECT_BINARY_DIR}/${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()

set(CPACK_PACKAGE_NAME plumbline)
set(CPACK_PACKAGE_CONTACT "The Plumbline project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "offline analyser of Spark, Hive, MapReduce, Impala, Delta Lake and Iceberg logs")
set(CPACK_PACKAGE_DESCRIPTION "Plumbline opens event logs, job histories, query profiles, SQL and table metadata,
and says what is slow or broken, since when, and what to change.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither what is loaded at run time nor the SQL that we use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, tzdata, 7zip, libsqlite3-0 (>= 3.39)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
