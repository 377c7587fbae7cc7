#pragma once

#include <QStringList>
#include <QWidget>

#include <vector>

namespace plumbline::ui {

struct IciclePlot {
    struct Block {
        QString label;
        QString amount;
        QString tip;
        double size = 0;
        double usedShare = 0;
        double wastedShare = 0; ///< the rest is not known
        bool opens = true;
        std::vector<Block> children; ///< their sizes add up to its own
    };

    QStringList levels; ///< a title for each column
    std::vector<Block> blocks;
    QString emptyText;
};

/// A hierarchy from left to right: each block is as high as its share, and has its children beside it.
/// It needs a table of the same figures for the keyboard.
class Icicle : public QWidget {
    Q_OBJECT
public:
    /// The position of a block among its siblings, after that of each of its parents.
    using Path = std::vector<std::size_t>;

    explicit Icicle(const QString& name);

    void setPlot(IciclePlot plot);
    /// Where a block is drawn in this widget. Null if it is too small to draw.
    [[nodiscard]] QRectF rectOf(const Path& path) const;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void blockClicked(const plumbline::ui::Icicle::Path& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tile {
        const IciclePlot::Block* block = nullptr;
        Path path;
        QRectF rect;
    };

    [[nodiscard]] QRectF columnAt(std::size_t level) const;
    [[nodiscard]] const Tile* tileAt(QPointF position) const;
    void layOut();
    void addTiles(const std::vector<IciclePlot::Block>& blocks, const Path& parent, double top, double height);
    void paintTile(QPainter& painter, const Tile& tile) const;

    IciclePlot m_plot;
    std::vector<Tile> m_tiles;
    const Tile* m_pointed = nullptr;
};

} // namespace plumbline::ui
