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
