gavestan_resource_library(gavestan_resources)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS art/*.svg sounds/*.wav)
qt_add_resources(gavestan_resources art_and_sounds PREFIX / FILES ${files} OPTIONS --no-compress)

# The fonts are the system's, not ours to commit. Embedded, they travel with every package.
set(fonts NotoSans-Bold NotoSansArabic-Bold)
set(GAVESTAN_FONTS ${fonts} PARENT_SCOPE)
foreach(font IN LISTS fonts)
    find_file(GAVESTAN_FONT_${font} ${font}.ttf
        HINTS ${GAVESTAN_EXTRAS}/fonts
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES truetype/noto noto google-noto truetype TTF
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    )
    set(path ${GAVESTAN_FONT_${font}})
    if(path)
        set_source_files_properties(${path} PROPERTIES QT_RESOURCE_ALIAS ${font}.ttf)
        string(MAKE_C_IDENTIFIER ${font} name)
        qt_add_resources(gavestan_resources ${name} PREFIX /fonts FILES ${path} OPTIONS --no-compress)
    else()
        message(STATUS "${font}.ttf was not found: the system's own face will stand in")
    endif()
endforeach()
