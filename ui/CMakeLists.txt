add_library(plumbline-ui STATIC)
set_target_properties(plumbline-ui PROPERTIES AUTOMOC ON)
plumbline_sources(plumbline-ui "${CMAKE_CURRENT_SOURCE_DIR}")
plumbline_precompile(plumbline-ui <QAbstractTableModel> <QApplication> <QBoxLayout> <QDateTime> <QHeaderView> <QLabel>
    <QLineEdit> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QSplitter> <QStyledItemDelegate> <QTableView> <QWidget>)
plumbline_resources(plumbline-ui /icons "${PROJECT_SOURCE_DIR}/resources/icons" *.svg)
plumbline_resources(plumbline-ui /theme "${CMAKE_CURRENT_SOURCE_DIR}/theme" *.qss)
# The window's time goes to Qt, so the optimisation that is quicker to build is enough.
target_compile_options(plumbline-ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O1>)
target_link_libraries(plumbline-ui PUBLIC plumbline-core Qt6::Concurrent Qt6::Widgets Qt6::Charts Qt6::Svg)
