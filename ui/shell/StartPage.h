#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

class CaseActions;

/// What an empty case shows: a drop target, the demo and recent cases.
class StartPage : public Page {
    Q_OBJECT
public:
    StartPage(Workspace& workspace, CaseActions& actions);

protected:
    void reload() override;

private:
    QLayout* m_recent;
};

} // namespace plumbline::ui
