#include "app/workspace/recovery_folder.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/project_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace chicane {
namespace {

constexpr auto recoveredProject = "project.chicane";
constexpr auto recoveredLabel = "label.json";

QDir recoveryRoot()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryFolder::RecoveryFolder() : RecoveryFolder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

RecoveryFolder::RecoveryFolder(const QString& path) : m_folder(path), m_lock(m_folder.filePath("lock"))
{
    // The system's own lock keeps a live editor's file in place. Zero would keep a damaged file for ever.
    m_lock.setStaleLockTime(1);
}

QStringList RecoveryFolder::abandoned()
{
    std::multimap<QDateTime, QString, std::greater<>> byTime;
    for (const QFileInfo& entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        RecoveryFolder folder(entry.filePath());
        if (fileExists(folder.m_folder.filePath(recoveredProject)) && folder.take())
            byTime.emplace(folder.written(), folder.path());
    }
    QStringList paths;
    for (const auto& [time, path] : byTime)
        paths.append(path);
    return paths;
}

QDateTime RecoveryFolder::written() const
{
    return QFileInfo(m_folder.filePath(recoveredProject)).lastModified();
}

UnsavedProject RecoveryFolder::label() const
{
    // The project is worth having without it.
    const QJsonObject json = QJsonDocument::fromJson(readFile(m_folder.filePath(recoveredLabel)).value_or("")).object();
    return {
        {}, json["name"].toString(Text::tr("Untitled")), json["path"].toString(), json["sha1"].toString().toLatin1()};
}

Status RecoveryFolder::take()
{
    // A full disk has no room for a lock, and must not hide the work that it holds.
    if (m_lock.isLocked() || m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError)
        return {};
    return failure(aboutFile(path(), {Text::tr("another Chicane window has this open")}));
}

Result<UnsavedProject> RecoveryFolder::read() const
{
    const QString file = m_folder.filePath(recoveredProject);
    return readFile(file).and_then([&](const QByteArray& bytes) {
        return readProject(bytes, m_folder)
            .map_error([&](const Error& error) { return aboutFile(file, error); })
            .map([&](const Document& document) {
                UnsavedProject project = label();
                project.document = document;
                return project;
            });
    });
}

Status RecoveryFolder::write(const UnsavedProject& project)
{
    const QJsonObject json{
        {"name", project.name}, {"path", project.path}, {"sha1", QString::fromLatin1(project.fingerprint)}};
    m_folder.mkpath(path());
    // In this order, a crash between the two can only make Save ask when it need not.
    return take()
        .and_then([&] {
            return writeFile(m_folder.filePath(recoveredProject), writeProject(project.document, std::nullopt));
        })
        .and_then([&] { return writeFile(m_folder.filePath(recoveredLabel), QJsonDocument(json).toJson()); });
}

void RecoveryFolder::removeProject()
{
    m_folder.remove(recoveredProject);
    m_folder.remove(recoveredLabel);
    m_lock.unlock();
    m_folder.rmdir(path());
}

Status RecoveryFolder::removeAll()
{
    removeProject();
    if (m_folder.removeRecursively())
        return {};
    return failure(aboutFile(path(), {Text::tr("the folder cannot be deleted")}));
}

} // namespace chicane
