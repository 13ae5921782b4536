#pragma once

#include <QFileInfo>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace chicane {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

/// By the name of their file, without its extension.
std::map<QString, SuiteMaker>& suites();

inline bool addSuite(const char* file, SuiteMaker maker)
{
    return suites().emplace(QFileInfo(file).baseName(), std::move(maker)).second;
}

} // namespace chicane

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot go in parentheses.
#define CHICANE_SUITE(Class) const bool added##Class = addSuite(__FILE__, [] { return std::make_unique<Class>(); });
// NOLINTEND(bugprone-macro-parentheses)

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'g', 12).arg(double(expected), 0, 'g', 12)))

#define VERIFY_OK(result)                                                                                              \
    QVERIFY2((result).has_value(), (result).has_value() ? "" : qPrintable((result).error().message))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
