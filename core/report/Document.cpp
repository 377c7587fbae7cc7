#include "core/report/Document.h"

#include "core/report/TrendSvg.h"

#include <QDataStream>
#include <QIODevice>

#include <tuple>
#include <type_traits>
#include <utility>

namespace plumbline {
namespace {

template <class T>
concept DocumentRecord = std::is_same_v<T, DocumentBlock> || std::is_same_v<T, DocumentTable> ||
                         std::is_same_v<T, DocumentCard> || std::is_same_v<T, DocumentEntry>;

} // namespace

// Qt's operators for lists find these two by their arguments, so they cannot be in an unnamed namespace.
template <DocumentRecord T> static QDataStream& operator<<(QDataStream& out, const T& record) {
    std::apply([&out](const auto&... field) { (out << ... << field); }, record.fields());
    return out;
}

template <DocumentRecord T> static QDataStream& operator>>(QDataStream& in, T& record) {
    std::apply([&in](auto&... field) { (in >> ... >> field); }, record.fields());
    return in;
}

std::size_t Document::mostDetails() const {
    return m_medium == Medium::Text ? 200 : 15;
}

QSize Document::chartSize() const {
    return m_medium == Medium::Slides ? QSize(380, 250) : wideChartSize;
}

void Document::title(const QString& text, const QString& subtitle, const QString& customer) {
    m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Title,
                              .text = text,
                              .aside = subtitle,
                              .lines = customer.isEmpty() ? QStringList() : QStringList{customer}};
}

void Document::contents(const QString& heading) {
    m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Contents, .text = heading};
}

void Document::section(const QString& text, const QString& subtitle, std::optional<DocumentLink> link) {
    m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Section, .text = text, .aside = subtitle, .link = link};
}

void Document::subsection(const QString& text, const QString& subtitle) {
    m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Subsection, .text = text, .aside = subtitle};
}

void Document::paragraph(const QString& text) {
    if (!text.isEmpty())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Paragraph, .text = text};
}

void Document::remark(const QString& text) {
    if (!text.isEmpty())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Remark, .text = text};
}

void Document::bullets(const QString& heading, const QStringList& lines) {
    if (!lines.isEmpty())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Bullets, .text = heading, .lines = lines};
}

void Document::code(const QString& text) {
    if (!text.isEmpty())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Code, .code = text};
}

void Document::advice(const QString& heading, const QString& text, const QString& fix) {
    if (!text.isEmpty() || !fix.isEmpty())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Advice, .text = text, .aside = heading, .code = fix};
}

void Document::headlines(const QList<std::pair<QString, QString>>& figures) {
    DocumentBlock block{.kind = DocumentBlock::Kind::Headlines};
    for (const auto& [figure, label] : figures)
        block.entries += DocumentEntry{.title = figure, .text = label};
    if (!figures.isEmpty())
        m_blocks += block;
}

void Document::entries(const QString& heading, const QString& figureHeading, const QList<DocumentEntry>& entries) {
    if (!entries.isEmpty())
        m_blocks += DocumentBlock{
            .kind = DocumentBlock::Kind::Entries, .text = heading, .aside = figureHeading, .entries = entries};
}

void Document::table(const DocumentTable& table) {
    if (table.rows.size() > 1)
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Table, .table = table};
}

void Document::card(const DocumentCard& card) {
    m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Card, .card = card};
}

void Document::chart(const QByteArray& svg, const QString& caption, const QString& key) {
    if (!svg.isEmpty() && showsCharts())
        m_blocks += DocumentBlock{.kind = DocumentBlock::Kind::Chart, .text = caption, .aside = key, .svg = svg};
}

QList<qsizetype> Document::listedSections() const {
    constexpr qsizetype fewestSections = 4;
    QList<qsizetype> places;
    for (qsizetype place = 0; place < m_blocks.size(); ++place)
        if (m_blocks[place].kind == DocumentBlock::Kind::Section)
            places += place;
    return places.size() < fewestSections ? QList<qsizetype>() : places;
}

QByteArray Document::saved() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << QByteArray(PLUMBLINE_VERSION) << m_medium << m_blocks;
    return bytes;
}

std::optional<Document> Document::restored(const QByteArray& bytes) {
    QDataStream in(bytes);
    QByteArray version;
    in >> version;
    if (version != PLUMBLINE_VERSION)
        return std::nullopt;
    Document document(Medium::Paper);
    in >> document.m_medium >> document.m_blocks;
    return in.status() == QDataStream::Ok ? std::optional(std::move(document)) : std::nullopt;
}

} // namespace plumbline
