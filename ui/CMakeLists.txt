# These link no widgets, so the command line and the phones use them too.
gavestan_layer(words FOLDERS words USES session LIBRARIES gavestan_translations HEADERS core)
gavestan_layer(present FOLDERS present progress USES words HEADERS core)
gavestan_layer(room FOLDERS room modes USES present HEADERS core)
add_subdirectory(phone)

gavestan_layer(kit FOLDERS kit USES present LIBRARIES gavestan_resources Qt6::Svg Qt6::Widgets HEADERS widgets)
gavestan_layer(table FOLDERS table USES kit LIBRARIES Qt6::Multimedia HEADERS widgets)
if(QT_FEATURE_pulseaudio)
    find_path(GAVESTAN_PULSE_HEADERS pulse/simple.h REQUIRED)
    find_library(GAVESTAN_PULSE_LIBRARY pulse-simple REQUIRED)
    target_include_directories(gavestan_table SYSTEM PRIVATE ${GAVESTAN_PULSE_HEADERS})
    target_link_libraries(gavestan_table PRIVATE ${GAVESTAN_PULSE_LIBRARY})
    target_compile_definitions(gavestan_table PRIVATE GAVESTAN_USES_PULSEAUDIO)
endif()
gavestan_layer(shell FOLDERS shell USES table phone HEADERS widgets)
gavestan_layer(parts FOLDERS parts USES shell LIBRARIES gavestan_qrencode HEADERS widgets)

# No screen uses another.
set(screens book home journey play print puzzle replay results settings setup)
set(GAVESTAN_SCREENS ${screens} PARENT_SCOPE)
foreach(screen IN LISTS screens)
    gavestan_layer(${screen} FOLDERS screens/${screen} USES parts HEADERS widgets)
endforeach()

# No layer above uses these: the two programs register them.
set(CMAKE_AUTOMOC OFF)
foreach(game IN ITEMS bandida unexploded_cow)
    gavestan_layer(${game}_ui FOLDERS ${game} USES present ${game}_rules HEADERS core)
    gavestan_layer(${game}_skin FOLDERS ${game}/skin USES table ${game}_ui HEADERS widgets)
endforeach()

# The Journey's stops and the badges, which speak of both games.
gavestan_layer(story FOLDERS story USES bandida_ui unexploded_cow_ui HEADERS core)
