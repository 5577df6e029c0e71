# Everything goes in one folder, which is also the portable zip.
foreach(program IN ITEMS gavestan gavestan-cli)
    configure_file(windows/version.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()
install(TARGETS gavestan gavestan-cli DESTINATION .)
gavestan_install_licences(licences)
gavestan_install_extra_licences(licences Qt-${Qt6_VERSION} MinGW Boost libqrencode libsodium)

# Qt's own deploy tool cannot run in a cross build, and would add FFmpeg, which our sounds do not need.
install(FILES $<TARGET_RUNTIME_DLLS:gavestan> DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
if(TARGET Qt6::QWindowsMediaPlugin)
    install(FILES $<TARGET_FILE:Qt6::QWindowsMediaPlugin> DESTINATION multimedia)
endif()

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
foreach(library IN ITEMS libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    find_file(GAVESTAN_RUNTIME_${library} ${library} HINTS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    )
    gavestan_package_needs("MinGW's ${library}" ${GAVESTAN_RUNTIME_${library}})
    install(FILES ${GAVESTAN_RUNTIME_${library}} DESTINATION .)
endforeach()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME gavestan-${PROJECT_VERSION}-windows-x64)
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/windows) # for NSIS.template.in
set(CPACK_NSIS_MUI_ICON ${icons}/gavestan.ico)
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS "INPUTCHARSET UTF8") # CPack puts / or - before each item
