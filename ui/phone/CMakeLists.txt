# The server's layer, the page that it serves, and the library that makes QR codes.

gavestan_resource_library(gavestan_page)
file(GLOB files CONFIGURE_DEPENDS page/*.css page/*.html page/*.js)
qt_add_resources(gavestan_page page PREFIX /phone BASE page FILES ${files} OPTIONS --no-compress)

gavestan_layer(phone_server FOLDERS server USES present LIBRARIES gavestan_page gavestan_resources Qt6::Network)
gavestan_precompile(gavestan_phone_server <QtCore>)

find_path(GAVESTAN_BOOST_HEADERS boost/beast/http/parser.hpp
    HINTS ${GAVESTAN_EXTRAS}/include CMAKE_FIND_ROOT_PATH_BOTH REQUIRED
)
target_include_directories(gavestan_phone_server SYSTEM PRIVATE ${GAVESTAN_BOOST_HEADERS})
# Beast brings in the system's socket headers, whose macros must reach no other file.
set_source_files_properties(server/request_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(gavestan_phone_server PRIVATE ws2_32)
endif()

find_path(GAVESTAN_QRENCODE_HEADERS qrencode.h REQUIRED)
find_library(GAVESTAN_QRENCODE_LIBRARY qrencode REQUIRED)
add_library(gavestan_qrencode INTERFACE)
target_include_directories(gavestan_qrencode SYSTEM INTERFACE ${GAVESTAN_QRENCODE_HEADERS})
target_link_libraries(gavestan_qrencode INTERFACE ${GAVESTAN_QRENCODE_LIBRARY})
