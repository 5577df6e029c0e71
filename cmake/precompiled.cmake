# Qt's headers take seconds to parse, so they are compiled once for the code that has widgets, and once for the rest.
set(standard <algorithm> <any> <deque> <functional> <map> <memory> <optional> <ranges> <set> <span> <variant> <vector>)
set(qt_core <QAbstractListModel> <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale>
            <QPointer> <QRectF> <QSet> <QThreadPool> <QTimer> <QUrl> <QUuid>)
set(qt_widgets <QAbstractButton> <QAccessible> <QAction> <QApplication> <QBoxLayout> <QButtonGroup> <QKeyEvent> <QListView>
               <QLoggingCategory> <QPainter> <QPainterPath> <QStackedWidget>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
foreach(kind IN ITEMS core widgets)
    add_library(gavestan_${kind}_headers OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    set_target_properties(gavestan_${kind}_headers PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(gavestan_${kind}_headers PRIVATE Qt6::Core)
    target_precompile_headers(gavestan_${kind}_headers PRIVATE ${standard} ${qt_core})
    target_compile_options(gavestan_${kind}_headers PRIVATE ${GAVESTAN_QT_CODE_OPTIONS})
endforeach()
target_link_libraries(gavestan_widgets_headers PRIVATE Qt6::Widgets)
target_precompile_headers(gavestan_widgets_headers PRIVATE ${qt_widgets})

function(gavestan_share_headers target kind)
    target_precompile_headers(${target} REUSE_FROM gavestan_${kind}_headers)
    target_compile_options(${target} PRIVATE ${GAVESTAN_QT_CODE_OPTIONS})
endfunction()

# CMake keeps what moc writes out of a unity build, so each target's headers would be parsed a second time for it.
function(gavestan_unite_moc target)
    if(CMAKE_UNITY_BUILD AND NOT CMAKE_CONFIGURATION_TYPES)
        set(written ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${written} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT ${target}_moc.cpp CONTENT "#ifndef __clang_analyzer__\n#include \"${written}\"\n#endif\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
    endif()
endfunction()
