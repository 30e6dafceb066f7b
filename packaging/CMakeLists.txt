tricade_gather(player ALL PROGRAM tricade-player FOLDER ${PROJECT_BINARY_DIR}/${TRICADE_PLAYER_FOLDER})

# What scripts/package and scripts/windows put around the app.
tricade_gather(portable PROGRAM tricade FOLDER ${PROJECT_BINARY_DIR}/portable
    QML_MODULES QML QtQml QtQml/Base QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Window)
if(WIN32)
    return()
endif()

include(GNUInstallDirs)
set(app_id org.tricade.Tricade)

install(TARGETS tricade)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${TRICADE_PLAYER_FOLDER} DESTINATION lib/tricade USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_BINARY_DIR}/tricade-player-${PROJECT_VERSION}-windows DESTINATION lib/tricade OPTIONAL)
install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES file-types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${app_id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/shell/leaf.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tricade)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tricade)

set(man_page ${CMAKE_CURRENT_BINARY_DIR}/tricade.6.gz)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tricade.6)
file(ARCHIVE_CREATE OUTPUT ${man_page} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/tricade.6 FORMAT raw COMPRESSION GZip)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# The libraries that are linked are found by dpkg-shlibdeps. These are what it cannot see: plugins and drivers.
file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt loaded REGEX "^loaded ")
string(REGEX MATCHALL "[^ ;]+" loaded "${loaded}")
list(REMOVE_ITEM loaded loaded)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tricade)
set(CPACK_PACKAGE_CONTACT "The Tricade project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three games, each with its editor")
set(CPACK_PACKAGE_DESCRIPTION "A four-arrow rhythm game, a side-scroller and a turn-based grid game.
Songs are StepMania files, and levels and maps are Tiled files.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
