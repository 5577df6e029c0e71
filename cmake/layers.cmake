# A layer is a library of whole folders. It may include only its own headers and those of the layers that it uses,
# which the test `programs.layers` checks against the list that this writes.
set(GAVESTAN_LAYER_LIST ${PROJECT_BINARY_DIR}/layers.txt)
file(WRITE ${GAVESTAN_LAYER_LIST} "")

# gavestan_layer(NAME FOLDERS folder... [USES layer...] [LIBRARIES target...] [HEADERS core|widgets]) makes the target
# gavestan_NAME. HEADERS names the precompiled headers that it shares.
function(gavestan_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "HEADERS" "FOLDERS;USES;LIBRARIES")
    add_library(gavestan_${name} STATIC)
    set(paths "")
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(gavestan_${name} PRIVATE ${sources})
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
        list(APPEND paths ${path})
    endforeach()
    file(APPEND ${GAVESTAN_LAYER_LIST} "${name}|${paths}|${ARG_USES}\n")
    list(TRANSFORM ARG_USES PREPEND gavestan_)
    target_link_libraries(gavestan_${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES})
    target_include_directories(gavestan_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    if(ARG_HEADERS)
        gavestan_share_headers(gavestan_${name} ${ARG_HEADERS})
    endif()
    if(CMAKE_AUTOMOC)
        gavestan_unite_moc(gavestan_${name})
    endif()
endfunction()
