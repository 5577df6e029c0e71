gavestan_resource_library(gavestan_translations)

# English has a file too, for its plurals only.
# polite_fa.ts has only the sentences that differ, so lupdate leaves it alone.
# So it does standard_fa.ts, which has what Qt's widgets say. Qt's own Persian is under the GPL.
qt_add_translation(catalogues gavestan_en.ts gavestan_fa.ts polite_fa.ts standard_fa.ts OPTIONS -silent)
qt_add_resources(gavestan_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

set(scan Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h -tr-function-alias tr+=phrase -I ${PROJECT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/ui ${PROJECT_SOURCE_DIR}/app)
add_custom_target(update-translations
    COMMAND ${scan} -ts gavestan_fa.ts
    COMMAND ${scan} -pluralonly -ts gavestan_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)
