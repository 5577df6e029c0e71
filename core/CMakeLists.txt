# The rules and the bots link no Qt, which keeps them free of it. The records, the store and the session, which need Qt Core,
# have files of their own.
function(gavestan_rules_layer name)
    gavestan_layer(${name} ${ARGN})
    if(NOT MSVC)
        # Unoptimised, the solver takes most of a minute. Assertions stay on.
        target_compile_options(gavestan_${name} PRIVATE $<$<CONFIG:Debug>:-O2>)
    endif()
endfunction()

gavestan_rules_layer(game FOLDERS game bots coach LIBRARIES Threads::Threads)
set(more_folders_of_unexploded_cow unexploded_cow/duel unexploded_cow/sides)
foreach(game IN ITEMS bandida unexploded_cow)
    gavestan_rules_layer(${game}_rules FOLDERS ${game} ${game}/rules ${game}/bots ${game}/coach ${more_folders_of_${game}} USES game)
endforeach()

if(BUILD_TESTING)
    add_executable(gavestan-train unexploded_cow/trainer/train.cpp)
    target_link_libraries(gavestan-train PRIVATE gavestan_unexploded_cow_rules)
    add_executable(gavestan-train-duel unexploded_cow/trainer/train_duel.cpp)
    target_link_libraries(gavestan-train-duel PRIVATE gavestan_unexploded_cow_rules)
endif()
