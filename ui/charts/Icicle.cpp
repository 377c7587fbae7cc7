#include "ui/charts/Icicle.h"

#include "ui/charts/ChartParts.h"
#include "ui/theme/PlainTip.h"
#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>

namespace plumbline::ui {

Icicle::Icicle(const QString& name) {
    setObjectName(name);
    setMouseTracking(true);
    offerImageExport(this);
}

void Icicle::setPlot(IciclePlot plot) {
    m_plot = std::move(plot);
    setAccessibleName(m_plot.levels.join(", "));
    layOut();
    update();
}

QSize Icicle::minimumSizeHint() const {
    return {em(14), em(11)};
}

QRectF Icicle::rectOf(const Path& path) const {
    const auto found = std::ranges::find(m_tiles, path, &Tile::path);
    return found == m_tiles.end() ? QRectF() : found->rect;
}

QRectF Icicle::columnAt(std::size_t level) const {
    constexpr double gap = 3;
    const double pitch = (width() + gap) / std::max<double>(1, static_cast<double>(m_plot.levels.size()));
    return {static_cast<double>(level) * pitch, 0, pitch - gap, static_cast<double>(height())};
}

void Icicle::layOut() {
    m_pointed = nullptr;
    m_tiles.clear();
    addTiles(m_plot.blocks, {}, em(1.4), height() - em(1.4));
}

void Icicle::addTiles(const std::vector<IciclePlot::Block>& blocks, const Path& parent, double top, double height) {
    double total = 0;
    for (const IciclePlot::Block& block : blocks)
        total += block.size;
    const QRectF column = columnAt(parent.size());
    for (std::size_t i = 0; i < blocks.size() && total > 0; ++i) {
        const double share = height * blocks[i].size / total;
        if (share >= 1) {
            Path path = parent;
            path.push_back(i);
            addTiles(blocks[i].children, path, top, share);
            const double gap = share > 6 ? 2 : share > 2 ? 1 : 0;
            m_tiles.push_back({&blocks[i], std::move(path), {column.left(), top, column.width(), share - gap}});
        }
        top += share;
    }
}

void Icicle::paintTile(QPainter& painter, const Tile& tile) const {
    const IciclePlot::Block& block = *tile.block;
    const bool pointed = m_pointed && tile.path.size() <= m_pointed->path.size() &&
                         std::equal(tile.path.begin(), tile.path.end(), m_pointed->path.begin());
    QPainterPath outline;
    outline.addRoundedRect(tile.rect, 3, 3);
    double left = tile.rect.left();
    for (const auto& [tone, share] : {std::pair(Tone::Accent, block.usedShare),
                                      {Tone::Warn, block.wastedShare},
                                      {Tone::Muted, 1 - block.usedShare - block.wastedShare}}) {
        QPainterPath part;
        part.addRect(left, tile.rect.top(), tile.rect.width() * share, tile.rect.height());
        if (share > 0.001)
            painter.fillPath(outline & part, blend(theme().surface, theme().fill(tone), pointed ? 0.52 : 0.36));
        left += tile.rect.width() * share;
    }
    const QFontMetrics metrics = painter.fontMetrics();
    if (tile.rect.height() < metrics.height() - 1)
        return;
    painter.setPen(theme().ink(Tone::Text));
    const bool twoLines = tile.rect.height() >= 2 * metrics.height() + 6;
    const QRectF room = tile.rect.adjusted(6, twoLines ? 3 : 0, -6, 0);
    const int amountWidth = metrics.horizontalAdvance(block.amount) + em(0.6);
    const bool beside = !twoLines && room.width() > 3 * amountWidth;
    const QString label =
        metrics.elidedText(block.label, Qt::ElideRight, qRound(room.width()) - (beside ? amountWidth : 0));
    if (twoLines)
        painter.drawText(room, Qt::AlignTop, label + u'\n' + block.amount);
    else
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, label);
    if (beside)
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, block.amount);
}

void Icicle::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme().ink(Tone::Muted));
    if (m_tiles.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_plot.emptyText);
        return;
    }
    painter.setFont(chartFont());
    for (std::size_t level = 0; const QString& title : std::as_const(m_plot.levels))
        painter.drawText(columnAt(level++).adjusted(2, 0, 0, 0), Qt::AlignTop | Qt::TextSingleLine, title);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Tile& tile : m_tiles)
        paintTile(painter, tile);
}

const Icicle::Tile* Icicle::tileAt(QPointF position) const {
    const auto found =
        std::ranges::find_if(m_tiles, [position](const Tile& tile) { return tile.rect.contains(position); });
    return found == m_tiles.end() ? nullptr : &*found;
}

void Icicle::mouseMoveEvent(QMouseEvent* event) {
    const Tile* tile = tileAt(event->position());
    if (tile == std::exchange(m_pointed, tile))
        return;
    setCursor(tile && tile->block->opens ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), tile ? plainTip(tile->block->tip) : QString(), this);
    update();
}

void Icicle::mouseReleaseEvent(QMouseEvent* event) {
    if (const Tile* tile = tileAt(event->position()); tile && tile->block->opens && event->button() == Qt::LeftButton) {
        QToolTip::hideText();
        emit blockClicked(Path(tile->path));
    }
}

void Icicle::leaveEvent(QEvent*) {
    m_pointed = nullptr;
    update();
}

void Icicle::resizeEvent(QResizeEvent*) {
    layOut();
}

} // namespace plumbline::ui
