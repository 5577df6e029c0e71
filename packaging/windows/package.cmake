# Everything goes in one folder, which is also the portable zip.
foreach(program IN ITEMS gavestan gavestan-cli)
    configure_file(windows/version.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()
install(TARGETS gavestan gavestan-cli DESTINATION .)
gavestan_install_licences(licences)

# For MSVC, windeployqt would add the runtime's own installer, which needs an administrator.
if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
    set(runtime --no-compiler-runtime)
else()
    set(runtime --compiler-runtime)
endif()
install(CODE "
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\"
        ${runtime} --no-translations --no-opengl-sw --no-system-d3d-compiler
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/gavestan.exe\"
    )"
)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME gavestan-${PROJECT_VERSION}-windows-x64)
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/windows) # for NSIS.template.in
set(CPACK_NSIS_MUI_ICON ${icons}/gavestan.ico)
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS -INPUTCHARSET UTF8)
