#pragma once

#include "core/model/Source.h"
#include "ui/state/OpenCase.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace plumbline::ui {

class PagedModel;
class TableView;

/// Every file with its status and the reason for it, and a button for each status that narrows the list.
class FileList : public QWidget {
    Q_OBJECT
public:
    explicit FileList(OpenCase& openCase);

    void setFiles(std::shared_ptr<const std::vector<SourceFile>> files, const QString& search);

private:
    void refresh();

    OpenCase& m_case;
    std::shared_ptr<const std::vector<SourceFile>> m_files;
    QString m_search;
    std::optional<FileStatus> m_status;
    std::map<FileStatus, QPushButton*> m_buttons;
    PagedModel* m_model;
    TableView* m_table;
    QLabel* m_reason;
};

} // namespace plumbline::ui
