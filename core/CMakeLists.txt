# The rules and the bots link no Qt, which keeps them free of it.
add_library(gavestan_core STATIC
    bandida/bots/bots.cpp
    bandida/bots/habits.cpp
    bandida/bots/lookahead.cpp
    bandida/bots/situation.cpp
    bandida/bots/solved_positions.cpp
    bandida/bots/solver.cpp
    bandida/bots/sure_winner.cpp
    bandida/coach/coach.cpp
    bandida/coach/why.cpp
    bandida/kind.cpp
    bandida/rules.cpp
    bots/arena.cpp
    bots/bot.cpp
    coach/advice.cpp
    coach/review.cpp
    game/dealer.cpp
    game/played_game.cpp
    games.cpp
    unexploded_cow/bots/bots.cpp
    unexploded_cow/bots/expert.cpp
    unexploded_cow/bots/habits.cpp
    unexploded_cow/bots/instinct.cpp
    unexploded_cow/bots/lookahead.cpp
    unexploded_cow/bots/memory.cpp
    unexploded_cow/bots/plans.cpp
    unexploded_cow/bots/rival.cpp
    unexploded_cow/challenges.cpp
    unexploded_cow/coach/coach.cpp
    unexploded_cow/coach/why.cpp
    unexploded_cow/kind.cpp
    unexploded_cow/rules.cpp
)
target_include_directories(gavestan_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gavestan_core PRIVATE Threads::Threads)
if(NOT MSVC)
    # A fused multiply-add rounds differently, and a seed must give the same moves on every machine.
    target_compile_options(gavestan_core PUBLIC -ffp-contract=off)
    # Unoptimised, the solver takes most of a minute. Assertions stay on.
    target_compile_options(gavestan_core PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()
