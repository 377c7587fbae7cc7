#include "ui/pages/overview/FixDialog.h"

#include "core/model/Calendar.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/InstantEdit.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialogButtonBox>

namespace plumbline::ui {

FixDialog::FixDialog(OpenCase& openCase, const FixMark& mark, Figure lastSeenMs, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mark as fixed"));
    setFixedWidth(em(28));
    const Wording& wording = openCase.wording();
    auto* when = new InstantEdit;
    when->setDisplayFormat(wording(Text::tr("yyyy-MM-dd HH:mm")));
    when->setCalendarPopup(true);
    when->setMinimumWidth(em(10.5));
    when->setAccessibleName(tr("Fixed on"));
    when->setInstant(mark.fixedMs / minuteMs * minuteMs);
    QBoxLayout* row = makeRow();
    row->addWidget(makeLabel(when->accessibleName()));
    row->addWidget(when);
    row->addWidget(makeLabel(wording.zoneName(), TextStyle::Body, Tone::Muted), 1);

    auto* column = new QVBoxLayout(this);
    column->addWidget(new ElidedLabel(wording(mark.title).simplified(), TextStyle::Strong));
    column->addLayout(row);
    if (lastSeenMs) {
        const std::int64_t after = roundedDown(*lastSeenMs, minuteMs) + minuteMs;
        QPushButton* link = makeLink(tr("Just after it was last seen"), [when, after] { when->setInstant(after); });
        link->setAutoDefault(false);
        column->addWidget(link, 0, Qt::AlignLeft);
    }
    column->addWidget(makeParagraph(tr("Runs that start from then on are measured against the earlier ones, also "
                                       "those of later imports. Overview shows the result under \"Did it work?\"."),
                                    Tone::Muted, TextStyle::Caption));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [&openCase, when, mark] {
        openCase.edit([saved = FixMark{mark.finding, when->instant(), mark.title}](Database& database) {
            saveFixMark(database, saved);
        });
    });
}

} // namespace plumbline::ui
