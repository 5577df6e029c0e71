# The bundle is put together as it is installed, so the build folder is the same on every system.
set(contents Gavestan.app/Contents)

set_target_properties(gavestan gavestan-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS gavestan gavestan-cli DESTINATION ${contents}/MacOS)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${icons}/gavestan.icns DESTINATION ${contents}/Resources)
install(DIRECTORY macos/fa.lproj DESTINATION ${contents}/Resources)
gavestan_install_licences(${contents}/Resources/licences)
gavestan_install_extra_licences(${contents}/Resources/licences Qt-${Qt6_VERSION} Boost libqrencode libsodium)
if(GAVESTAN_EXTRAS)
    install(TARGETS gavestan_qrencode DESTINATION ${contents}/Frameworks)
endif()

# The deploy tool adds FFmpeg, which our sounds do not need.
# Apple's processors run nothing without a signature. `-` is one that names nobody.
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Gavestan.app\")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${bundle}\"
        \"-executable=\${bundle}/Contents/MacOS/gavestan-cli\"
    )
    file(GLOB ffmpeg \"\${bundle}/Contents/PlugIns/multimedia/*ffmpeg*\"
        \"\${bundle}/Contents/Frameworks/libav*\" \"\${bundle}/Contents/Frameworks/libsw*\"
    )
    foreach(part IN LISTS ffmpeg)
        file(REMOVE \"\${part}\")
    endforeach()
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND codesign --force --deep --sign - \"\${bundle}\")"
)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME gavestan-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME Gavestan)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
