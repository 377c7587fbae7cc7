#include "ui/pages/tables/TablesPage.h"

namespace plumbline::ui {
namespace {

class TablesPage : public Page {
public:
    using Page::Page;

protected:
    void reload() override {}
};

} // namespace

Page* makeTablesPage(Workspace& workspace) {
    return new TablesPage(workspace);
}

} // namespace plumbline::ui
