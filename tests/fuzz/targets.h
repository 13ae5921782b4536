#pragma once

#include <QByteArrayList>

#include <map>

namespace chicane {

/// A parser, and what must be true of all that it accepts.
struct FuzzTarget {
    enum class Outcome { Refused, Accepted, Wrong };

    Outcome (*run)(const QByteArray& bytes) = nullptr;
    QByteArrayList seeds; ///< Small files that it accepts.
};

/// By name.
const std::map<QByteArray, FuzzTarget>& fuzzTargets();

} // namespace chicane
