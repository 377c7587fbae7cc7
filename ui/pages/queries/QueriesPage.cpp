#include "ui/pages/queries/QueriesPage.h"

namespace plumbline::ui {
namespace {

class QueriesPage : public Page {
public:
    using Page::Page;

protected:
    void reload() override {}
};

} // namespace

Page* makeQueriesPage(Workspace& workspace) {
    return new QueriesPage(workspace);
}

} // namespace plumbline::ui
