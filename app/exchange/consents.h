#pragma once

#include <QSet>
#include <QStringList>

namespace chicane {

/// What this user has agreed to for the open project, such as a file that it may write. They are kept in the user's
/// settings under the project's path, and never in the project, which may come from anyone.
class Consents {
public:
    /// Takes up those of another project. One without a path has none.
    void open(const QString& projectPath);
    /// Carries them over to where the project has been saved.
    void moveTo(const QString& projectPath);

    bool has(const QString& consent) const { return m_given.contains(consent); }
    void give(const QStringList& consents);

private:
    void store() const;

    QString m_key;
    QSet<QString> m_given;
};

} // namespace chicane
