# The part of Gavestan that needs no Qt, for compilers and systems that we have no Qt for.
# Run it through tests/tools/portability.
cmake_minimum_required(VERSION 3.24)
project(Gavestan VERSION 1.2.3 LANGUAGES CXX)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)

include(${PROJECT_SOURCE_DIR}/cmake/compiler_options.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/layers.cmake)
find_package(Threads REQUIRED)
add_subdirectory(${PROJECT_SOURCE_DIR}/core core)

add_executable(gavestan-seeded-games ../tools/seeded_games.cpp)
target_link_libraries(gavestan-seeded-games PRIVATE gavestan_bandida_rules gavestan_unexploded_cow_rules)

# The real installer and zip, around stand-ins for the two programs and for Qt's deploy tool.
if(WIN32)
    enable_language(RC)
    foreach(program IN ITEMS gavestan gavestan-cli)
        add_executable(${program} stand_in.cpp ${PROJECT_SOURCE_DIR}/app/console.cpp)
        target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR})
    endforeach()
    set_target_properties(gavestan PROPERTIES WIN32_EXECUTABLE ON)
    add_executable(Qt6::windeployqt IMPORTED)
    set_target_properties(Qt6::windeployqt PROPERTIES IMPORTED_LOCATION /bin/true)
    add_subdirectory(${PROJECT_SOURCE_DIR}/packaging packaging)
endif()
