#pragma once

#include "ui/print/Sheets.h"
#include "ui/state/Workspace.h"

#include <QWidget>

namespace plumbline::ui {

/// For presentation mode: the slides of the composed report, one at a time, in the theme's colours.
class Slides : public QWidget {
    Q_OBJECT
public:
    explicit Slides(Workspace& workspace);

    void reload();
    [[nodiscard]] int count() const;
    void turnTo(int index);
    /// Empty if there is none.
    [[nodiscard]] Sheet current() const { return m_sheets.all.value(m_index); }
    /// Opens the job, query or table of the slide, if it has one.
    void showEvidence();

signals:
    void loaded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Workspace& m_workspace;
    Sheets m_sheets;
    int m_index = 0;
    CaseReader m_reader;
};

} // namespace plumbline::ui
