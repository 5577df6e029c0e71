cmake_minimum_required(VERSION 3.24)
project(Gavestan VERSION 0.1.0 LANGUAGES CXX)

option(GAVESTAN_CORE_ONLY "Build only the rules, the store and their tests" OFF)
option(GAVESTAN_PRECOMPILE "Precompile Qt's headers, for quick rebuilds" OFF)
option(GAVESTAN_FUZZ "Link the fuzz target, which needs Clang and its libFuzzer" OFF)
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

# The moc of Qt 6.4 cannot parse GCC's <concepts>, and has no need of it: this is its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

function(gavestan_precompile target)
    if(GAVESTAN_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Nothing refers to an embedded file by symbol, so its objects must reach the linker whole, not in an archive.
function(gavestan_resource_library target)
    add_library(${target} OBJECT)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

add_subdirectory(core)

if(NOT GAVESTAN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Multimedia Svg Widgets)
    add_subdirectory(translations)
    add_subdirectory(resources)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
