#include "ui/pages/overview/OverviewPage.h"

namespace plumbline::ui {
namespace {

class OverviewPage : public Page {
public:
    using Page::Page;

protected:
    void reload() override {}
};

} // namespace

Page* makeOverviewPage(Workspace& workspace) {
    return new OverviewPage(workspace);
}

} // namespace plumbline::ui
