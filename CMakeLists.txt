cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS to run on")
project(Gavestan VERSION 0.3.0 LANGUAGES CXX HOMEPAGE_URL "$ENV{GAVESTAN_HOMEPAGE}")
set(GAVESTAN_RELEASE_DATE 2027-01-01)

option(GAVESTAN_FUZZ "Link the fuzz target, which needs Clang and its libFuzzer" OFF)
option(BUILD_TESTING "Build the tests" ON)
set(GAVESTAN_EXTRAS "" CACHE PATH "Licences, and libraries that the system lacks, as packaging/extras.sh gathers them")

include(cmake/compiler_options.cmake)
include(cmake/layers.cmake)

# The moc of Qt 6.4 cannot parse GCC's <concepts>, and has no need of it: this is its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools Multimedia Network Svg Widgets)

include(cmake/precompiled.cmake)

# Nothing refers to an embedded file by symbol, so its objects must reach the linker whole, not in an archive.
function(gavestan_resource_library target)
    add_library(${target} OBJECT)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${target} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

add_subdirectory(core)
set(CMAKE_AUTOMOC ON)
add_subdirectory(core/records)
add_subdirectory(core/store)
add_subdirectory(core/session)
add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
