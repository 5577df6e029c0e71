# The component `game` is an ordinary installation, and the .deb. With `runtime` it is the archive.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS gavestan gavestan-cli COMPONENT game)
install(FILES linux/gavestan.desktop DESTINATION ${data}/applications COMPONENT game)
install(FILES linux/gavestan.xml DESTINATION ${data}/mime/packages COMPONENT game)
if(PROJECT_HOMEPAGE_URL)
    set(homepage "<url type=\"homepage\">${PROJECT_HOMEPAGE_URL}</url>")
endif()
configure_file(linux/metainfo.xml.in ${GAVESTAN_APP_ID}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${GAVESTAN_APP_ID}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT game)

install(FILES ${PROJECT_SOURCE_DIR}/resources/art/app-icon.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME gavestan.svg COMPONENT game
)
foreach(side IN ITEMS 16 32 48 128 256)
    install(FILES ${icons}/${side}.png
        DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME gavestan.png COMPONENT game
    )
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/gavestan RENAME copyright COMPONENT game)
install(FILES ${font_licence} DESTINATION ${data}/doc/gavestan RENAME copyright.fonts COMPONENT game OPTIONAL)
install(FILES ${tweetnacl_licence} DESTINATION ${data}/doc/gavestan RENAME copyright.tweetnacl COMPONENT game)

# Boost is compiled in, so its licence goes with the programs. Debian keeps it under the headers' version.
file(GLOB boost_licences /usr/share/doc/libboost[0-9]*-dev/copyright)
list(POP_BACK boost_licences boost_licence)
gavestan_package_needs("Boost's licence" "${boost_licence}")
if(boost_licence)
    install(FILES ${boost_licence} DESTINATION ${data}/doc/gavestan RENAME copyright.boost COMPONENT game)
endif()

set(runtime COMPONENT runtime EXCLUDE_FROM_ALL)
install(PROGRAMS linux/add-to-menu DESTINATION . ${runtime})
gavestan_install_licences(licences ${runtime})
install(CODE "
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND sh \"${CMAKE_CURRENT_SOURCE_DIR}/linux/carry-qt.sh\"
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\"
    )" ${runtime}
)

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_GAVESTAN_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME gavestan-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_THREADS 0)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${CPACK_PACKAGE_VENDOR})
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play Bandida and Unexploded Cow with each other and against bots, in Persian\nor English."
)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
