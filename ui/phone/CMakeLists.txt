# The phones' layer, the page that it serves, and the libraries that seal its link and make QR codes.

gavestan_resource_library(gavestan_page)
file(GLOB files CONFIGURE_DEPENDS page/*.css page/*.html page/*.js)
qt_add_resources(gavestan_page page PREFIX /phone BASE page FILES ${files} OPTIONS --no-compress)

set(tweetnacl ${PROJECT_SOURCE_DIR}/build/tweetnacl/nacl-fast.min.js)
find_program(GAVESTAN_NPM npm)
if(GAVESTAN_NPM AND NOT EXISTS ${tweetnacl})
    execute_process(COMMAND sh ${PROJECT_SOURCE_DIR}/packaging/tweetnacl/fetch.sh)
endif()
if(NOT EXISTS ${tweetnacl})
    message(FATAL_ERROR "TweetNaCl.js was not found. `sh packaging/tweetnacl/fetch.sh` gets it.")
endif()
set_source_files_properties(${tweetnacl} PROPERTIES QT_RESOURCE_ALIAS nacl.js)
qt_add_resources(gavestan_page tweetnacl PREFIX /phone FILES ${tweetnacl} OPTIONS --no-compress)

gavestan_layer(phone FOLDERS . server USES room LIBRARIES gavestan_page gavestan_resources Qt6::Network HEADERS core)
target_link_libraries(gavestan_phone PRIVATE gavestan_sodium)

if(GAVESTAN_EXTRAS)
    set(GAVESTAN_BOOST_HEADERS ${GAVESTAN_EXTRAS}/include)
else()
    find_path(GAVESTAN_BOOST_HEADERS boost/beast/http/parser.hpp REQUIRED)
endif()
target_include_directories(gavestan_phone SYSTEM PRIVATE ${GAVESTAN_BOOST_HEADERS})
# Beast brings in the system's socket headers, whose macros must reach no other file.
set_source_files_properties(server/request_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(gavestan_phone PRIVATE ws2_32)
endif()

if(GAVESTAN_EXTRAS)
    # A library of its own, which its licence lets anybody replace.
    enable_language(C)
    file(GLOB sources ${GAVESTAN_EXTRAS}/qrencode/*.c)
    list(FILTER sources EXCLUDE REGEX /qrenc\\.c$) # its command-line tool
    add_library(gavestan_qrencode SHARED ${sources})
    set_target_properties(gavestan_qrencode PROPERTIES
        OUTPUT_NAME qrencode AUTOMOC OFF UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF
    )
    target_compile_definitions(gavestan_qrencode PRIVATE
        STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=1 MICRO_VERSION=1 VERSION="4.1.1"
    )
    target_include_directories(gavestan_qrencode SYSTEM INTERFACE ${GAVESTAN_EXTRAS}/qrencode)
else()
    find_path(GAVESTAN_QRENCODE_HEADERS qrencode.h REQUIRED)
    find_library(GAVESTAN_QRENCODE_LIBRARY qrencode REQUIRED)
    add_library(gavestan_qrencode INTERFACE)
    target_include_directories(gavestan_qrencode SYSTEM INTERFACE ${GAVESTAN_QRENCODE_HEADERS})
    target_link_libraries(gavestan_qrencode INTERFACE ${GAVESTAN_QRENCODE_LIBRARY})
endif()

if(GAVESTAN_EXTRAS)
    # Its portable code alone, which needs no configuring.
    set(sodium ${GAVESTAN_EXTRAS}/libsodium)
    file(GLOB_RECURSE sources ${sodium}/src/libsodium/*.c)
    add_library(gavestan_sodium STATIC ${sources})
    set_target_properties(gavestan_sodium PROPERTIES AUTOMOC OFF UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
    target_compile_definitions(gavestan_sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1)
    target_include_directories(gavestan_sodium SYSTEM
        PUBLIC ${sodium}/src/libsodium/include PRIVATE ${sodium}/src/libsodium/include/sodium
    )
else()
    find_path(GAVESTAN_SODIUM_HEADERS sodium.h REQUIRED)
    find_library(GAVESTAN_SODIUM_LIBRARY sodium REQUIRED)
    add_library(gavestan_sodium INTERFACE)
    target_include_directories(gavestan_sodium SYSTEM INTERFACE ${GAVESTAN_SODIUM_HEADERS})
    target_link_libraries(gavestan_sodium INTERFACE ${GAVESTAN_SODIUM_LIBRARY})
endif()
