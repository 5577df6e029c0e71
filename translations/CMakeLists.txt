gavestan_resource_library(gavestan_translations)

# English has a file too, for its plurals only.
# polite_fa.ts has only the sentences that differ, so lupdate leaves it alone.
qt_add_translation(catalogues gavestan_en.ts gavestan_fa.ts polite_fa.ts OPTIONS -silent)
qt_add_resources(gavestan_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# Qt's own words, such as those in a text field's menu.
find_file(GAVESTAN_QT_PERSIAN qtbase_fa.qm
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
          ${QT_HOST_PATH}/translations ${QT_HOST_PATH}/share/qt6/translations
    NO_CMAKE_FIND_ROOT_PATH
)
if(GAVESTAN_QT_PERSIAN)
    set_source_files_properties(${GAVESTAN_QT_PERSIAN} PROPERTIES QT_RESOURCE_ALIAS qtbase_fa.qm)
    qt_add_resources(gavestan_translations qt_catalogue PREFIX /i18n FILES ${GAVESTAN_QT_PERSIAN})
endif()

set(scan Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h -I ${PROJECT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/ui ${PROJECT_SOURCE_DIR}/app)
add_custom_target(update-translations
    COMMAND ${scan} -ts gavestan_fa.ts
    COMMAND ${scan} -pluralonly -ts gavestan_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)
