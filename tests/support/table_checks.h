#pragma once

#include "tests/support/app_fixture.h"

#include <QObject>

namespace gavestan::test {

/// How the table at rest differs from the view that it shows: in its models, or in its widgets.
/// Empty if it does not.
QString differenceFromView(const AppFixture& app);

/// Compares the table with the view each time that the queue settles, which is after every move.
/// It must exist before the game starts, to be told ahead of the controller, which has the next move made.
class TableWatch : public QObject {
public:
    explicit TableWatch(const AppFixture& app);

    int checks() const { return m_checks; }
    const QString& firstDifference() const { return m_difference; }

private:
    int m_checks = 0;
    QString m_difference;
};

} // namespace gavestan::test
