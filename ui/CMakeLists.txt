# Words and the table's models link no widgets, so the command line uses them too.
gavestan_layer(present FOLDERS present progress USES session LIBRARIES gavestan_translations)
gavestan_precompile(gavestan_present <QtCore>)

gavestan_layer(kit FOLDERS kit USES present LIBRARIES gavestan_resources Qt6::Svg Qt6::Widgets)
gavestan_layer(table FOLDERS table USES kit LIBRARIES Qt6::Multimedia)
if(QT_FEATURE_pulseaudio)
    find_path(GAVESTAN_PULSE_HEADERS pulse/simple.h REQUIRED)
    find_library(GAVESTAN_PULSE_LIBRARY pulse-simple REQUIRED)
    target_include_directories(gavestan_table SYSTEM PRIVATE ${GAVESTAN_PULSE_HEADERS})
    target_link_libraries(gavestan_table PRIVATE ${GAVESTAN_PULSE_LIBRARY})
    target_compile_definitions(gavestan_table PRIVATE GAVESTAN_USES_PULSEAUDIO)
endif()
add_subdirectory(phone)
gavestan_layer(shell FOLDERS shell USES table phone_server)
gavestan_layer(screens
    FOLDERS book home journey learn phone play print puzzle replay results review settings setup
    USES shell
    LIBRARIES gavestan_qrencode
)
foreach(layer IN ITEMS kit table shell screens)
    gavestan_precompile(gavestan_${layer} <QtWidgets>)
endforeach()

# No layer above uses these: the two programs register them.
foreach(game IN ITEMS bandida unexploded_cow)
    gavestan_layer(${game}_ui FOLDERS ${game} USES present ${game}_rules)
    gavestan_layer(${game}_skin FOLDERS ${game}/skin USES table ${game}_ui)
    set_target_properties(gavestan_${game}_ui gavestan_${game}_skin PROPERTIES AUTOMOC OFF)
endforeach()

# The Journey's stops and the badges, which speak of both games.
gavestan_layer(story FOLDERS story USES bandida_ui unexploded_cow_ui)
set_target_properties(gavestan_story PROPERTIES AUTOMOC OFF)
