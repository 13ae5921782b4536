#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace chicane {

struct JUnitCase {
    QString name;
    QString failure = {}; ///< One line that says what went wrong. A case without one has passed.
    QString details = {}; ///< Any number of lines: the failure in full, or the output of a case that passed.
};

/// One suite in the JUnit XML that CI servers read. Characters that XML cannot hold are left out.
QByteArray junitReport(const QString& suite, const QList<JUnitCase>& cases);

} // namespace chicane
