# The rules and the bots link no Qt, which keeps them free of it.
add_library(gavestan_core STATIC
    bandida/bots.cpp
    bandida/kind.cpp
    bandida/rules.cpp
    bots/arena.cpp
    bots/bot.cpp
    game/dealer.cpp
    game/played_game.cpp
    games.cpp
    unexploded_cow/bots.cpp
    unexploded_cow/kind.cpp
    unexploded_cow/rules.cpp
)
target_include_directories(gavestan_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gavestan_core PRIVATE Threads::Threads)

add_library(gavestan_store STATIC
    store/json_field.cpp
    store/record.cpp
    store/record_reader.cpp
    store/record_writer.cpp
)
target_link_libraries(gavestan_store PUBLIC gavestan_core Qt6::Core)
