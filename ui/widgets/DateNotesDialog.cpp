#include "ui/widgets/DateNotesDialog.h"

#include "core/model/Calendar.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDateEdit>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>

namespace plumbline::ui {

DateNotesDialog::DateNotesDialog(OpenCase& openCase, std::int64_t day, QWidget* parent)
    : QDialog(parent), m_case(openCase), m_date(new QDateEdit(dateTimeOf(startOfDay(day)).date())),
      m_text(new QLineEdit), m_list(makeColumn(nullptr, 4)), m_reader(openCase) {
    constexpr int mostLetters = 200;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Notes on dates"));
    m_date->setObjectName("noteDate");
    m_date->setAccessibleName(tr("Date"));
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_date->setCalendarPopup(true);
    m_date->setMinimumWidth(em(9));
    m_text->setObjectName("noteText");
    m_text->setAccessibleName(tr("What happened"));
    m_text->setPlaceholderText(tr("What happened, such as “upgrade to 3.5”"));
    m_text->setMaxLength(mostLetters);
    QPushButton* adding = makeButton(tr("Add the note"), [this] { add(); }, true);
    adding->setEnabled(false);
    connect(m_text, &QLineEdit::textChanged, adding,
            [adding](const QString& text) { adding->setEnabled(!text.trimmed().isEmpty()); });
    QBoxLayout* entry = makeRow();
    entry->addWidget(m_date);
    entry->addWidget(m_text, 1);
    entry->addWidget(adding);

    auto* listed = new QWidget;
    QBoxLayout* rows = makeColumn(listed);
    rows->addLayout(m_list);
    rows->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QBoxLayout* column = makeColumn(this, 12);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(makeParagraph(
        tr("A note is kept in the case. It shows on every trend, and beside each change that began on its day."),
        Tone::Muted));
    column->addLayout(entry);
    column->addWidget(makeScrolling(listed), 1);
    column->addWidget(buttons);
    adding->setDefault(true);
    m_text->setFocus();
    resize(em(42), em(20));
    connect(&openCase, &OpenCase::changed, this, &DateNotesDialog::load);
    load();
}

void DateNotesDialog::load() {
    m_reader.ask([](Database& database) { return loadDateNotes(database); },
                 [this](const std::vector<DateNote>& notes) { present(notes); });
}

void DateNotesDialog::present(const std::vector<DateNote>& notes) {
    clearLayout(m_list);
    if (notes.empty())
        m_list->addWidget(makeLabel(tr("The case has no notes on dates yet."), TextStyle::Body, Tone::Muted));
    for (const DateNote& note : notes) {
        auto* line = new QWidget;
        QBoxLayout* row = makeRow(line, 12);
        row->addWidget(makeLabel(plainDate(note.day), TextStyle::Strong));
        row->addWidget(makeParagraph(m_case.wording()(note.words())), 1);
        row->addWidget(makeIconButton("close", tr("Remove the note"), [this, note] {
            m_case.edit([note](Database& database) { removeDateNote(database, note); });
        }));
        m_list->addWidget(line);
    }
}

void DateNotesDialog::add() {
    const DateNote note{dayOf(m_date->date()), m_text->text().simplified().toStdString()};
    m_case.edit([note](Database& database) { addDateNote(database, note); });
    m_text->clear();
    m_text->setFocus();
}

} // namespace plumbline::ui
