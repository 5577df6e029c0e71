add_library(gavestan_arguments STATIC arguments.cpp console.cpp)
target_link_libraries(gavestan_arguments PUBLIC gavestan_store)
target_compile_definitions(gavestan_arguments PRIVATE GAVESTAN_VERSION="${PROJECT_VERSION}")

# All of the window's program but main(), so that tests start it the same way.
add_library(gavestan_launch STATIC
    game_starter.cpp journey_routes.cpp launch.cpp mac_desktop.cpp open_window.cpp puzzle_routes.cpp routes.cpp
    window_games.cpp
)
target_link_libraries(gavestan_launch PUBLIC
    gavestan_arguments gavestan_screens gavestan_story gavestan_bandida_skin gavestan_unexploded_cow_skin
)

add_executable(gavestan WIN32 main.cpp)
target_link_libraries(gavestan PRIVATE gavestan_launch)

add_executable(gavestan-cli
    cli/arena.cpp cli/hint.cpp cli/main.cpp cli/output.cpp cli/progress_bar.cpp cli/puzzle.cpp cli/replay.cpp
)
target_link_libraries(gavestan-cli PRIVATE gavestan_arguments gavestan_bandida_ui gavestan_unexploded_cow_ui)
