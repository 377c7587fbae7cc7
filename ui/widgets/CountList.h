#pragma once

#include "core/store/Filter.h"
#include "ui/theme/Theme.h"

#include <QListWidget>

namespace plumbline::ui {

/// A heading if it has no filter.
struct CountItem {
    QString label;
    std::optional<Filter> filter; ///< where it leads: usually `Filter::scope()` with one part set
    Figure count;                 ///< one plain count, or else
    std::int64_t fails = 0;       ///< these two; a click on either also sets `Filter::checkResult`
    std::int64_t warns = 0;
    QString icon;
    Tone tone = Tone::Muted;
    QString tip;
    bool isPart = false; ///< of the item above it
};

/// The list of health checks, statuses or issues, with counts, at the left of a page.
class CountList : public QListWidget {
    Q_OBJECT
public:
    CountList(const QString& name, const QString& title);

    /// Marks the item that leads to `current`.
    void setItems(std::vector<CountItem> items, const Filter& current);
    [[nodiscard]] const std::vector<CountItem>& countItems() const { return m_items; }

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const plumbline::Filter& filter);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent*) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(int row, std::optional<Result> result);

    std::vector<CountItem> m_items;
};

} // namespace plumbline::ui
