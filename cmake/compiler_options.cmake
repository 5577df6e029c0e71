# How every part of Gavestan is compiled.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(GAVESTAN_CCACHE ccache)
if(GAVESTAN_CCACHE AND NOT MSVC AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${GAVESTAN_CCACHE})
endif()

if(MSVC)
    # Without /utf-8 it reads Persian in the system's code page. A unity build needs /bigobj.
    set(options /W4 /utf-8 /bigobj /permissive-)
else()
    # A fused multiply-add rounds differently, and a seed must give the same moves on every machine.
    set(options -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -ffp-contract=off)
    # Another Qt may define a macro that a precompiled header does not suit, which costs only time.
    list(APPEND options -Wno-error=invalid-pch)
    # Code that uses Qt spends its time inside Qt, so it is optimised lightly, which compiles in a fraction of the time.
    set(GAVESTAN_QT_CODE_OPTIONS $<$<CONFIG:Release>:-Og>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC would spend a twentieth of its time collecting garbage, to save 100 MB.
    list(APPEND options --param=ggc-min-heapsize=524288)
endif()
if(MINGW)
    list(APPEND options -Wa,-mbig-obj)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${options}>")
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
