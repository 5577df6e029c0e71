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
set(font_licence ${PROJECT_SOURCE_DIR}/build/font/OFL.txt)
set(tweetnacl_licence ${PROJECT_SOURCE_DIR}/build/tweetnacl/LICENSE)

# The game builds and plays without FILE, but each_package.cmake makes no package.
function(gavestan_package_needs what file)
    if(NOT EXISTS "${file}")
        set_property(DIRECTORY APPEND PROPERTY missing_from_packages ${what})
    endif()
endfunction()

function(gavestan_install_licences destination)
    configure_file(NOTICE.txt.in NOTICE.txt @ONLY)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${destination} RENAME Gavestan.txt ${ARGN})
    install(FILES ${font_licence} DESTINATION ${destination} RENAME Vazirmatn.txt OPTIONAL ${ARGN})
    install(FILES ${tweetnacl_licence} DESTINATION ${destination} RENAME TweetNaCl.txt ${ARGN})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NOTICE.txt DESTINATION ${destination} ${ARGN})
endfunction()

# Each further argument is a folder of licences that extras.sh makes.
function(gavestan_install_extra_licences destination)
    foreach(part IN LISTS ARGN)
        set(folder ${GAVESTAN_EXTRAS}/licences/${part})
        gavestan_package_needs("the licences of ${part}" ${folder})
        install(DIRECTORY ${folder} DESTINATION ${destination} OPTIONAL)
    endforeach()
endfunction()

gavestan_package_needs("the font Vazirmatn" "${GAVESTAN_FONT}")
gavestan_package_needs("the font's licence" ${font_licence})

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()

get_property(CPACK_GAVESTAN_MISSING DIRECTORY PROPERTY missing_from_packages)
include(CPack)
