cmake_minimum_required(VERSION 3.24)
project(Gavestan VERSION 0.1.0 LANGUAGES CXX)

option(GAVESTAN_CORE_ONLY "Build only the rules, the store and their tests" OFF)
option(GAVESTAN_PRECOMPILE "Precompile Qt's headers, for quick rebuilds" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

function(gavestan_precompile target)
    if(GAVESTAN_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

add_subdirectory(core)

if(NOT GAVESTAN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Svg Widgets)
    add_subdirectory(translations)
    add_subdirectory(resources)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
