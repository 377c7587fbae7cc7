#pragma once

#include "ui/pages/Page.h"

class QBoxLayout;

namespace plumbline::ui {

/// For presentation mode: the changes and the top findings of the time range, one at a time.
class Slides : public QWidget {
    Q_OBJECT
public:
    explicit Slides(Workspace& workspace);
    ~Slides() override;

    void reload();
    [[nodiscard]] int count() const;
    void turnTo(int index);

signals:
    void loaded();

private:
    struct Slide;
    static std::vector<Slide> load(Database& database, const TimeRange& range, const Wording& wording);

    Workspace& m_workspace;
    std::vector<Slide> m_slides;
    QBoxLayout* m_column;
    CaseReader m_reader;
};

} // namespace plumbline::ui
