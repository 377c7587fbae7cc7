#include "ui/print/Strips.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace plumbline::ui {
namespace {

class TableSetter {
public:
    TableSetter(const DocumentTable& table, double width, double size)
        : m_table(table), m_width(width), m_size(size), m_padding(size * 0.5),
          m_largest(table.bars.isEmpty() ? 0 : *std::ranges::max_element(table.bars)) {
        shareWidth();
    }

    [[nodiscard]] Strips rows() const {
        Strips strips;
        strips.reserve(m_table.rows.size());
        for (qsizetype index = 0; index < m_table.rows.size(); ++index)
            strips += row(index);
        return asTableRows(std::move(strips));
    }

private:
    [[nodiscard]] bool isMarked(qsizetype row) const { return row > 0 && row == m_table.markedRow; }

    [[nodiscard]] Face faceOf(qsizetype row) const {
        return row == 0 ? Face{m_size * 0.94, Ink::Muted, true} : Face{m_size, Ink::Text, isMarked(row)};
    }

    /// A heading may break between its words, which `tight` asks for.
    [[nodiscard]] double naturalWidth(int column, bool tight) const {
        double width = 0;
        for (qsizetype row = 0; row < m_table.rows.size(); ++row) {
            const QString cell = m_table.rows[row].value(column);
            for (const QString& piece : row == 0 && tight ? cell.split(u' ') : QStringList{cell})
                width = std::max(width, widthOfText(piece, faceOf(row)));
        }
        return width + 2 * m_padding;
    }

    /// Figures never break, so it is the widest columns of text that give way.
    void shareWidth() {
        const auto count = static_cast<int>(m_table.rows.front().size());
        const auto total = [this] { return std::reduce(m_widths.begin(), m_widths.end()); };
        const double room = m_width - (m_largest > 0 ? m_width * 0.16 : 0);
        for (const bool tight : {false, true}) {
            m_widths.clear();
            for (int column = 0; column < count; ++column)
                m_widths += naturalWidth(column, tight);
            if (total() <= room)
                break;
        }
        for (double limit = room; total() > room && limit > 4 * m_size;) {
            limit -= 2;
            for (int column = 0; column < count; ++column)
                if (!m_table.figureColumns.contains(column))
                    m_widths[column] = std::min(m_widths[column], limit);
        }
        const double spare = std::max(0.0, room - total());
        const double forBars = m_largest > 0 ? std::min(spare, m_width * 0.25) : 0;
        for (double& width : m_widths)
            width += (spare - forBars) / count;
    }

    [[nodiscard]] Strip row(qsizetype index) const {
        constexpr qsizetype mostLines = 8;
        constexpr double largestOnPaper = 10;
        const double above = m_size * (m_size > largestOnPaper ? 0.4 : 0.22);
        Strip strip;
        double left = 0;
        for (int column = 0; column < m_widths.size(); ++column) {
            const Qt::Alignment side = m_table.figureColumns.contains(column) ? Qt::AlignRight : Qt::AlignLeft;
            strip.add(stacked(wrapText(m_table.rows[index].value(column), faceOf(index),
                                       m_widths[column] - 2 * m_padding, side, mostLines)),
                      {left + m_padding, above});
            left += m_widths[column];
        }
        strip.height += above;
        if (const double amount = m_table.bars.value(index - 1); amount > 0)
            strip.addBox({left + m_padding, above + m_size * 0.33,
                          std::max(0.6, (m_width - left - 2 * m_padding) * amount / m_largest), m_size * 0.78},
                         isMarked(index) ? Ink::Fail : Ink::Bar);
        if (isMarked(index))
            strip.addBoxBehind({0, 0, m_width, strip.height}, Ink::MarkedWash);
        strip.addBox({0, strip.height - 0.5, m_width, 0.5}, index == 0 ? Ink::Bar : Ink::Rule);
        return strip;
    }

    const DocumentTable& m_table;
    double m_width;
    double m_size;
    double m_padding;
    double m_largest;
    QList<double> m_widths;
};

} // namespace

Strips setTable(const DocumentTable& table, double width, double size) {
    return TableSetter(table, width, size).rows();
}

Strips asTableRows(Strips rows) {
    constexpr double shortTableInRows = 11;
    const Strip header = rows.front();
    const bool isShort = stacked(rows).height <= shortTableInRows * header.height;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        rows[i].keepsWithNext = i + 1 < rows.size() && (isShort || i < 2 || i + 2 == rows.size());
        if (i > 0) {
            rows[i].header = header.marks;
            rows[i].headerHeight = header.height;
        }
    }
    return rows;
}

} // namespace plumbline::ui
