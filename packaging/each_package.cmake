# CPack reads this once for each kind of package.
if(CPACK_GAVESTAN_MISSING)
    list(JOIN CPACK_GAVESTAN_MISSING "\n  " missing)
    message(FATAL_ERROR "No package can be made without:\n  ${missing}\nSee docs/packaging.md, then configure again.")
endif()

if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GAVESTAN_BUILD} Gavestan game /)
elseif(CPACK_GENERATOR STREQUAL "TXZ")
    set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GAVESTAN_BUILD} Gavestan game / ${CPACK_GAVESTAN_BUILD} Gavestan runtime /)
elseif(CPACK_GENERATOR STREQUAL "NSIS")
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
