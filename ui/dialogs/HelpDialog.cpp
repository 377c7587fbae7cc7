#include "ui/dialogs/HelpDialog.h"

#include "core/report/CatalogueReport.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QScrollArea>

namespace plumbline::ui {

HelpDialog::HelpDialog(Thresholds thresholds, std::string_view checkId, QWidget* parent)
    : QDialog(parent), m_thresholds(std::move(thresholds)), m_list(new QListWidget) {
    setWindowTitle(tr("Checks"));
    const Wording wording = Wording::forPeople();
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a check"));
    search->setAccessibleName(search->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_list->setFixedWidth(em(17));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* side = new Panel;
    side->body()->addWidget(search);
    side->body()->addWidget(m_list);
    auto* content = new QWidget;
    m_text = makeColumn(content);
    auto* main = new Panel;
    main->body()->addWidget(makeScrolling(content));
    auto* row = new QHBoxLayout(this);
    row->addWidget(side);
    row->addWidget(main, 1);
    resize(em(54), em(34));

    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const CheckInfo* check = item ? findCheck(item->data(Qt::UserRole).toString().toStdString()) : nullptr)
            describe(*check);
    });
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int i = 0; i < m_list->count(); ++i) {
            QListWidgetItem* item = m_list->item(i);
            item->setHidden(
                !(item->text() + item->data(Qt::UserRole).toString()).contains(text.trimmed(), Qt::CaseInsensitive));
        }
    });
    for (const Subject subject : valuesOf<Subject>()) {
        auto* heading = new QListWidgetItem(QLocale().toUpper(wording(plumbline::titleOf(subject))), m_list);
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(theme().ink(Tone::Muted));
        heading->setSizeHint({0, em(2)});
        for (const CheckInfo& check : catalogue(subject)) {
            auto* item = new QListWidgetItem(wording(check.title), m_list);
            item->setData(Qt::UserRole, toQString(check.id));
            item->setSizeHint({0, em(1.5)});
            if (check.id == checkId || !m_list->currentItem())
                m_list->setCurrentItem(item);
        }
    }
    m_list->setFocus();
}

void HelpDialog::describe(const CheckInfo& check) {
    const Wording wording = Wording::forPeople();
    clearLayout(m_text);
    m_text->addWidget(new ElidedLabel(wording(check.title), TextStyle::Title));
    m_text->addWidget(makeLabel(toQString(check.id), TextStyle::Caption, Tone::Muted));
    m_text->addWidget(makeParagraph(wording(check.description)));
    const auto addSection = [this](const QString& title, const QString& text) {
        if (text.isEmpty())
            return;
        m_text->addSpacing(8);
        m_text->addWidget(makeLabel(title, TextStyle::Heading));
        m_text->addWidget(makeParagraph(text));
    };
    QStringList limits;
    for (const Limit& limit : check.limits)
        limits += QString("%1: %2").arg(wording(limit.label),
                                        wording.number(m_thresholds.limitsOf(check.id)[limit], limit.unit));
    addSection(tr("What to do"), wording(check.advice));
    addSection(tr("Limits in this case"), limits.join(u'\n'));
    addSection(tr("How the time lost is estimated"), wording(check.impact));
    m_text->addStretch();
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, HelpDialog::tr("About Plumbline"),
                                "<h3>Plumbline " PLUMBLINE_VERSION "</h3>", QMessageBox::Close, parent);
    box->setIconPixmap(icon("plumbline").pixmap(em(4)));
    box->setInformativeText(HelpDialog::tr("Finds what is slow or broken in Spark, Hive, MapReduce, Impala, Delta "
                                           "Lake and Iceberg workloads. It never uses the network.\n\n"
                                           "Free software under the GNU General Public License, version 3 or later, "
                                           "with no warranty. Built with Qt %1.")
                                .arg(qVersion()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace plumbline::ui
