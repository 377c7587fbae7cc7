#include "ui/pages/sources/FileList.h"

#include "core/base/Strings.h"
#include "ui/models/PagedModel.h"
#include "ui/models/Terms.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QPushButton>

namespace plumbline::ui {
namespace {

enum FileColumn : std::uint8_t {
    FileNameColumn,
    FileStatusColumn,
    FileReasonColumn,
    FileFormatColumn,
    FileSizeColumn,
    FileFolderColumn
};

constexpr std::array worstStatusFirst{FileStatus::Failed, FileStatus::Partial, FileStatus::Skipped,
                                      FileStatus::Duplicate, FileStatus::Imported};

std::vector<Column> fileColumns() {
    return {{.title = FileList::tr("File"), .width = 13, .stretch = true},
            {.title = FileList::tr("Status"), .width = 8.4},
            {.title = FileList::tr("Reason"), .width = 18, .stretch = true},
            {.title = FileList::tr("Format"), .width = 9},
            {.title = FileList::tr("Size"), .unit = Unit::Bytes, .bar = true},
            {.title = FileList::tr("Folder"), .width = 11, .stretch = true}};
}

std::string_view baseNameOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

bool comesBefore(const SourceFile& a, const SourceFile& b, int column) {
    switch (column) {
    case FileNameColumn: return baseNameOf(a.path) < baseNameOf(b.path);
    case FileStatusColumn:
        return std::ranges::find(worstStatusFirst, a.status) < std::ranges::find(worstStatusFirst, b.status);
    case FileReasonColumn: return a.message.pattern.english < b.message.pattern.english;
    case FileFormatColumn: return a.format < b.format;
    case FileSizeColumn: return a.bytes < b.bytes;
    default: return a.path < b.path;
    }
}

/// Its last two folders, as those of one import all start alike.
std::string nearFoldersOf(std::string_view path) {
    const std::vector<std::string_view> parts = split(path, '/');
    const std::size_t first = parts.size() > 3 ? parts.size() - 3 : 0;
    std::string folders = first > 0 ? "…/" : "";
    for (std::size_t i = first; i + 1 < parts.size(); ++i)
        folders.append(parts[i]).append("/");
    return folders;
}

Row fileRow(std::int64_t index, const SourceFile& file, const Wording& wording) {
    const std::string_view name = baseNameOf(file.path);
    const QString path = wording.name(NameKind::Path, file.path);
    return {index,
            {{.text = wording.name(NameKind::Path, name), .tip = path},
             cellOf(file.status),
             {.text = wording(file.message)},
             {.text = toQString(file.format), .tone = Tone::Muted},
             figureCell(wording, file.bytes, Unit::Bytes),
             {.text = wording.name(NameKind::Path, nearFoldersOf(file.path)), .tone = Tone::Muted, .tip = path}}};
}

} // namespace

FileList::FileList(OpenCase& openCase)
    : m_case(openCase), m_model(new PagedModel(openCase, fileColumns(), nullptr)),
      m_table(new TableView("files", tr("Files"), m_model, {FileStatusColumn})), m_reason(makeParagraph()) {
    QBoxLayout* buttons = makeRow(nullptr, 6);
    buttons->setContentsMargins(8, 8, 8, 0);
    for (const FileStatus status : worstStatusFirst) {
        QPushButton* button = makeButton({}, [this, status] {
            m_status = m_status == status ? std::nullopt : std::optional(status);
            refresh();
        });
        const Cell look = cellOf(status);
        button->setIcon(icon(look.icon, look.tone));
        button->setAccessibleName(look.text);
        button->setCheckable(true);
        buttons->addWidget(button);
        m_buttons[status] = button;
    }
    buttons->addStretch();
    m_table->setEmptyText(tr("No file matches."));
    m_reason->setContentsMargins(10, 6, 10, 6);
    m_reason->hide();
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(buttons);
    column->addWidget(m_table, 1);
    column->addWidget(m_reason);
    connect(m_table, &TableView::keySelected, this, [this](std::int64_t key) {
        if (key >= std::ssize(*m_files))
            return;
        const SourceFile& file = (*m_files)[key];
        m_reason->setText(QString("%1\n%2")
                              .arg(m_case.wording().name(NameKind::Path, file.path), m_case.wording()(file.message))
                              .trimmed());
        m_reason->show();
    });
}

void FileList::setFiles(std::shared_ptr<const std::vector<SourceFile>> files, const QString& search) {
    m_files = std::move(files);
    m_search = search;
    m_table->setCurrentKey(std::nullopt);
    m_reason->hide();
    refresh();
}

void FileList::refresh() {
    for (const auto& [status, button] : m_buttons) {
        const auto count = std::ranges::count(*m_files, status, &SourceFile::status);
        button->setText(QString(" %1  %2").arg(cellOf(status).text, m_case.wording().figure(count, Unit::Count)));
        button->setChecked(status == m_status);
        button->setVisible(count > 0 || status == m_status);
    }
    // The files are in memory, but sorting very many is still work for a worker. An id here is an index.
    const auto list = [files = m_files, status = m_status, search = m_search](Database&, SortOrder order) {
        const auto fileOf = [&files](EntityId id) -> const SourceFile& {
            return (*files)[static_cast<std::size_t>(id)];
        };
        Listing listing;
        double& largest = listing.largest[FileSizeColumn];
        for (std::int64_t index = 0; index < std::ssize(*files); ++index) {
            const SourceFile& file = (*files)[index];
            if ((status && file.status != status) || !toQString(file.path).contains(search, Qt::CaseInsensitive))
                continue;
            listing.ids.push_back(EntityId{index});
            largest = std::max(largest, static_cast<double>(file.bytes));
        }
        std::ranges::stable_sort(listing.ids, [&](EntityId a, EntityId b) {
            return comesBefore(fileOf(order.descending ? b : a), fileOf(order.descending ? a : b), order.column);
        });
        return listing;
    };
    const auto rows = [files = m_files](Database&, const Wording& wording, std::span<const EntityId> ids) {
        std::vector<Row> page;
        for (const EntityId id : ids)
            if (const auto index = static_cast<std::int64_t>(id); index < std::ssize(*files))
                page.push_back(fileRow(index, (*files)[index], wording));
        return page;
    };
    m_model->setSource({list, rows});
}

} // namespace plumbline::ui
