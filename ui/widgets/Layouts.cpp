#include "ui/widgets/Layouts.h"

#include "ui/widgets/Labels.h"
#include <QBoxLayout>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

class Flow : public QLayout {
public:
    Flow(QWidget* parent, bool spreads) : QLayout(parent), m_spreads(spreads) {}
    ~Flow() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items += item; }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override {
        invalidate();
        return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
    }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false).height(); }
    [[nodiscard]] QSize sizeHint() const override { return arrange({0, 0, QWIDGETSIZE_MAX, 0}, false); }

    [[nodiscard]] QSize minimumSize() const override {
        int widest = 0;
        for (const QLayoutItem* item : m_items)
            widest = std::max(widest, item->minimumSize().width());
        return {widest, sizeHint().height()};
    }

    void setGeometry(const QRect& rect) override {
        QLayout::setGeometry(rect);
        arrange(rect, true);
    }

private:
    QSize arrange(const QRect& area, bool move) const {
        const QPoint origin = area.topLeft() + QPoint(0, contentsMargins().top());
        const int spare = m_spreads && move ? std::max(area.width() - sizeHint().width(), 0) / std::max(count(), 1) : 0;
        QPoint next;
        QSize used(0, 0);
        for (QLayoutItem* item : m_items) {
            if (item->isEmpty())
                continue;
            const QSize size(std::min(item->sizeHint().width(), area.width()), item->sizeHint().height());
            if (next.x() > 0 && next.x() + size.width() > area.width())
                next = {0, used.height() + std::min(spacing() / 2, 8)};
            if (move)
                item->setGeometry({origin + next, size});
            used = used.expandedTo({next.x() + size.width(), next.y() + size.height()});
            next.rx() += size.width() + spacing() + spare;
        }
        return used + QSize(0, contentsMargins().top());
    }

    QList<QLayoutItem*> m_items;
    bool m_spreads;
};

template <class Layout> Layout* withoutMargins(Layout* layout, int spacing) {
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

Panel::Panel(const QString& title, bool padded) : m_body(makeColumn(this)) {
    setProperty("look", "panel");
    m_body->setContentsMargins(padded ? QMargins(14, 12, 14, 12) : QMargins(0, 2, 0, 4));
    if (title.isEmpty())
        return;
    QLabel* heading = new ElidedLabel(title, TextStyle::Heading);
    if (!padded)
        heading->setContentsMargins(14, 10, 14, 0);
    m_body->addWidget(heading);
    setAccessibleName(title);
}

QBoxLayout* makeColumn(QWidget* parent, int spacing) {
    return withoutMargins(new QVBoxLayout(parent), spacing);
}

QBoxLayout* makeRow(QWidget* parent, int spacing) {
    return withoutMargins(new QHBoxLayout(parent), spacing);
}

QLayout* makeFlow(QWidget* parent, int spacing) {
    return withoutMargins(new Flow(parent, false), spacing);
}

QLayout* makeSpreadFlow(QWidget* parent, int spacing) {
    return withoutMargins(new Flow(parent, true), spacing);
}

void clearLayout(QLayout* layout) {
    while (layout->count() > 0) {
        const std::unique_ptr<QLayoutItem> item(layout->takeAt(0));
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

QScrollArea* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->setAccessibleName(Panel::tr("Scrolling area"));
    content->setAutoFillBackground(false);
    return area;
}

QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, const QList<QWidget*>& widgets,
                        const QList<int>& shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    QList<int> sizes;
    for (QWidget* widget : widgets) {
        // A side panel keeps its width when the window grows.
        const bool fixed = isSidePanel(widget);
        const int share = shares.value(splitter->count(), 1);
        splitter->addWidget(widget);
        splitter->setStretchFactor(splitter->count() - 1, fixed ? 0 : 1);
        sizes += fixed ? widget->sizeHint().width() : share * 4000;
    }
    splitter->setSizes(sizes);
    const QString key = "splitters/" + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

QTabWidget* makeTabs(const QString& name) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setDrawBase(false);
    return tabs;
}

void markSidePanel(QWidget* panel) {
    panel->setProperty("sidePanel", true);
}

bool isSidePanel(const QWidget* widget) {
    return widget->property("sidePanel").toBool();
}

} // namespace plumbline::ui
