#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return plumbline::test::runSuites(argc, argv);
}
