#include "ui/shell/Banners.h"

#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace plumbline::ui {

Banners::Banners(OpenCase& openCase)
    : m_case(openCase), m_column(makeColumn(this, 6)), m_strip(makeTinted(Tone::Accent)),
      m_title(makeLabel({}, TextStyle::Strong)), m_bar(new QProgressBar),
      m_amount(makeLabel({}, TextStyle::Body, Tone::Muted)) {
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    QBoxLayout* row = makeRow(m_strip, 12);
    row->setContentsMargins(12, 6, 12, 6);
    row->addWidget(m_title);
    row->addWidget(m_bar, 1);
    row->addWidget(m_amount);
    row->addWidget(makeLink(tr("Cancel"), [this] { m_case.cancelWrites(); }));
    m_column->addWidget(m_strip);
    m_strip->hide();
    fit();
    connect(&openCase, &OpenCase::progressed, this, &Banners::showProgress);
    connect(&openCase, &OpenCase::failed, this, [this](const QString& why) { add(Tone::Fail, why); });
}

void Banners::showProgress() {
    constexpr int quietTicks = 3; // so that a quick write does not make the page jump
    constexpr int steps = 1000;
    const std::optional<OpenCase::Progress> progress = m_case.progress();
    m_ticks = progress ? m_ticks + 1 : 0;
    m_strip->setVisible(m_ticks > quietTicks);
    fit();
    if (!progress)
        return;
    const Wording& wording = m_case.wording();
    const bool measured = progress->totalBytes > 0 && progress->doneBytes < progress->totalBytes;
    m_title->setText(progress->cancelled ? tr("Cancelling") : progress->title);
    m_bar->setMaximum(measured ? steps : 0);
    if (measured)
        m_bar->setValue(static_cast<int>(progress->doneBytes * steps / progress->totalBytes));
    m_amount->setText(measured ? (progress->files == 1 ? tr("%1 of %2 · %3 file") : tr("%1 of %2 · %3 files"))
                                     .arg(wording.figure(progress->doneBytes, Unit::Bytes),
                                          wording.figure(progress->totalBytes, Unit::Bytes),
                                          wording.figure(progress->files, Unit::Count))
                      : progress->analysing ? tr("Running the checks")
                                            : QString());
}

void Banners::add(Tone tone, const QString& text, const QString& link, const std::function<void()>& follow) {
    constexpr int mostBanners = 3;
    if (std::ranges::any_of(m_banners, [&](const QWidget* shown) { return shown->accessibleName() == text; }))
        return;
    if (m_banners.size() == mostBanners)
        remove(m_banners.first());
    QFrame* banner = makeTinted(tone);
    banner->setObjectName("banner");
    banner->setAccessibleName(text);
    QBoxLayout* row = makeRow(banner, 10);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(makeIcon(icon(tone == Tone::Fail ? "fail" : tone == Tone::Warn ? "warn" : "info", tone)));
    row->addWidget(makeParagraph(text), 1);
    if (follow)
        row->addWidget(makeLink(link, [this, banner, follow] {
            remove(banner);
            follow();
        }));
    row->addWidget(makeIconButton("close", tr("Dismiss"), [this, banner] { remove(banner); }));
    m_banners += banner;
    m_column->addWidget(banner);
    fit();
}

void Banners::withdraw(const QString& text) {
    if (const auto shown = std::ranges::find(m_banners, text, &QWidget::accessibleName); shown != m_banners.end())
        remove(*shown);
}

void Banners::clear() {
    while (!m_banners.isEmpty())
        remove(m_banners.first());
}

void Banners::remove(QWidget* banner) {
    m_banners.removeOne(banner);
    banner->hide();
    banner->deleteLater();
    fit();
}

void Banners::fit() {
    setHidden(m_banners.isEmpty() && m_strip->isHidden());
}

} // namespace plumbline::ui
