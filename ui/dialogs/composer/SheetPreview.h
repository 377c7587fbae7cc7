#pragma once

#include "ui/print/Sheets.h"

#include <QWidget>

namespace plumbline::ui {

/// Pages or slides, one under the other and as wide as it is. It belongs in a scroll area.
class SheetPreview : public QWidget {
    Q_OBJECT
public:
    SheetPreview();

    void setSheets(Sheets sheets);
    [[nodiscard]] const Sheets& sheets() const { return m_sheets; }
    /// How far down that heading is; absent if no sheet has it.
    [[nodiscard]] std::optional<int> topOfHeading(const QString& heading) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF placeOf(qsizetype sheet) const;
    void fitHeight();

    Sheets m_sheets;
};

} // namespace plumbline::ui
