#pragma once

#include "core/analysis/activity/Activity.h"
#include "ui/pages/Page.h"
#include "ui/widgets/Layouts.h"

namespace plumbline::ui {

/// The period's figures against those of the period before. Each opens the rows behind it.
class HeadlineBar : public Panel {
    Q_OBJECT
public:
    explicit HeadlineBar(Workspace& workspace);

    void setHeadline(const Headline& headline);

private:
    struct Stat;
    QWidget* makePeriod(const Headline& headline);
    [[nodiscard]] QString describeRatio(double ratio, const QString& was, bool underWholeCase) const;
    QWidget* makeFigure(const Stat& stat, const Headline& headline);

    Workspace& m_workspace;
    QLayout* m_row;
};

} // namespace plumbline::ui
