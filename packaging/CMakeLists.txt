# What is installed, and the packages that CPack makes of it. See docs/packaging.md.

set(CPACK_PACKAGE_NAME Gavestan)
set(CPACK_PACKAGE_VENDOR "The Gavestan authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Two Persian card games for the whole family")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each_package.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(GAVESTAN_APP_ID org.gavestan.Gavestan)
set(GAVESTAN_MIME_TYPE application/x-gavestan)
set(icons ${CMAKE_CURRENT_SOURCE_DIR}/icons)

# Ours, and those of what travels with the game.
function(gavestan_install_licences destination)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${destination} RENAME Gavestan.txt ${ARGN})
    install(FILES NOTICE.txt DESTINATION ${destination} ${ARGN})
    if(GAVESTAN_EXTRAS)
        install(DIRECTORY ${GAVESTAN_EXTRAS}/licences/ DESTINATION ${destination} ${ARGN})
    endif()
endfunction()

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()

include(CPack)
