#pragma once

#include <QJsonObject>
#include <QList>

namespace chicane {

enum class MergeSide { Ours, Theirs };

/// A field that the two sides changed in different ways. A value is undefined where the field is left out.
struct FieldClash {
    QString field; ///< Such as "camera.horizon".
    QJsonValue ours;
    QJsonValue theirs;
};

/// Merges one record of a project, as a file would hold it with its defaults spelt out.
/// A field that clashes gets the value of the `winner`.
QJsonObject mergeFields(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs, MergeSide winner,
                        QList<FieldClash>& clashes);

/// What is left of a value that at most one side changed, or that both changed alike; otherwise none.
template <class T>
const T* mergedWhole(const T& base, const T& ours, const T& theirs)
{
    if (ours == theirs || theirs == base)
        return &ours;
    return ours == base ? &theirs : nullptr;
}

} // namespace chicane
