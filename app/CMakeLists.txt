add_library(gavestan_arguments STATIC arguments.cpp console.cpp)
target_link_libraries(gavestan_arguments PUBLIC gavestan_store)
target_compile_definitions(gavestan_arguments PRIVATE GAVESTAN_VERSION="${PROJECT_VERSION}")

gavestan_layer(flows FOLDERS flows USES ${GAVESTAN_SCREENS} HEADERS widgets)

# All of the window's program but main(), which cannot share the precompiled headers on Windows.
add_library(gavestan_launch STATIC launch.cpp mac_desktop.cpp open_window.cpp window_games.cpp window_program.cpp)
target_link_libraries(gavestan_launch PUBLIC
    gavestan_arguments gavestan_flows gavestan_story gavestan_bandida_skin gavestan_unexploded_cow_skin
)

add_executable(gavestan WIN32 main.cpp)
target_link_libraries(gavestan PRIVATE gavestan_launch)

add_executable(gavestan-cli
    cli/arena.cpp cli/hint.cpp cli/main.cpp cli/output.cpp cli/progress_bar.cpp cli/puzzle.cpp cli/replay.cpp
)
target_link_libraries(gavestan-cli PRIVATE gavestan_arguments gavestan_bandida_ui gavestan_unexploded_cow_ui)

set_target_properties(gavestan_arguments gavestan_launch gavestan gavestan-cli PROPERTIES AUTOMOC OFF)
gavestan_share_headers(gavestan_arguments core)
gavestan_share_headers(gavestan-cli core)
gavestan_share_headers(gavestan_launch widgets)
