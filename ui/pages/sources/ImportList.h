#pragma once

#include "core/model/Source.h"
#include "ui/state/OpenCase.h"

#include <QWidget>

namespace plumbline::ui {

class ListModel;
class TableView;

/// What the user opened. Each can be given its environment and time zone, or be removed.
class ImportList : public QWidget {
    Q_OBJECT
public:
    explicit ImportList(OpenCase& openCase);

    void setImports(const std::vector<Import>& imports, const std::vector<SourceFile>& files);

private:
    [[nodiscard]] std::vector<Import> selected() const;
    void editSelected();
    void removeSelected();

    OpenCase& m_case;
    std::vector<Import> m_imports;
    ListModel* m_model;
    TableView* m_table;
};

} // namespace plumbline::ui
