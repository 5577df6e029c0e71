gavestan_resource_library(gavestan_resources)

# The SVG files hold no text, since the app prints numbers and names in the player's language.
# QtSvg 6.4 draws no clip paths, masks, filters, patterns, rgba() colours or group opacity.
# Colours are written as "#RRGGBB", which is how printing finds them to save ink.
# Run sounds/generate.py after changing a sound.
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS art/*.svg sounds/*.wav)
qt_add_resources(gavestan_resources art_and_sounds PREFIX / FILES ${files} OPTIONS --no-compress)

# The font is not ours to commit: packaging/font/fetch.sh gets it. Embedded, it travels with every package.
set(font_folders ${PROJECT_SOURCE_DIR}/build/font)
foreach(root IN ITEMS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
                      $ENV{HOME}/.local/share/fonts)
    list(APPEND font_folders ${root} ${root}/* ${root}/*/*)
endforeach()
list(TRANSFORM font_folders APPEND /Vazirmatn-Bold.ttf)
file(GLOB fonts CONFIGURE_DEPENDS ${font_folders})
list(POP_FRONT fonts font)
set(GAVESTAN_FONT ${font} PARENT_SCOPE)
if(font)
    set_source_files_properties(${font} PROPERTIES QT_RESOURCE_ALIAS Vazirmatn-Bold.ttf)
    qt_add_resources(gavestan_resources font PREFIX /fonts FILES ${font} OPTIONS --no-compress)
else()
    message(WARNING "Vazirmatn was not found, so the system's font will stand in, and may misdraw Persian. "
                    "`sh packaging/font/fetch.sh` gets it.")
endif()
