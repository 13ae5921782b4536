#include "app/exchange/exports.h"

#include "app/exchange/game_command.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <filesystem>

namespace chicane {
namespace {

/// A link in a cloned folder could lead anywhere, even to a file that does not exist yet.
QString withLinksFollowed(const QString& path)
{
    constexpr int mostLinks = 256;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymLink(); ++link)
        file.setFile(file.symLinkTarget());
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(file.filesystemAbsoluteFilePath(), error);
    return error ? QString() : QFileInfo(real).absoluteFilePath();
}

/// A loss is agreed to by its kind, so that a count that changes with every edit does not ask again.
QString consentToLoss(const QString& path, QString loss)
{
    static const QRegularExpression figures("[-.,0-9]+");
    return QStringList{"lose", path, loss.remove(figures)}.join(u'\n');
}

} // namespace

Exports::Exports(Editor& editor, BackgroundJob& job, Prompt& prompt) : m_editor(editor), m_job(job), m_prompt(prompt)
{
    connect(&editor, &Editor::historyChanged, this, &Exports::changed);
}

void Exports::projectOpened(const QString& path)
{
    m_projectPath = path;
    m_consents.open(path);
    m_agreedCommand.clear();
}

void Exports::projectSaved(const QString& path, const Then& then)
{
    if (std::exchange(m_projectPath, path) != path) {
        m_consents.moveTo(path);
        m_agreedCommand.clear();
    }
    if (onSave())
        repeatThen(then);
    else if (then)
        then();
}

QStringList Exports::titles() const
{
    QStringList titles;
    for (const RememberedExport& remembered : settings().exports) {
        const Format* format = writerNamed(remembered.format);
        const QString title = format ? format->title : remembered.format;
        titles.append(remembered.stage.isEmpty() ? title : tr("%1: %2").arg(title, remembered.stage));
    }
    return titles;
}

QStringList Exports::paths() const
{
    QStringList paths;
    for (const RememberedExport& remembered : settings().exports)
        paths.append(QDir::toNativeSeparators(remembered.file.path));
    return paths;
}

QString Exports::lastPathFor(const Format& format) const
{
    QString last;
    for (const RememberedExport& remembered : settings().exports) {
        const Result<Target> target = targetOf(remembered);
        if (target && target->format == &format && (!format.holdsOneStage || target->stage == m_editor.stage()) &&
            m_consents.has(target->consent()))
            last = remembered.file.path;
    }
    return last;
}

void Exports::changeSettings(const QString& label, const std::function<void(Settings&)>& modify)
{
    Document document = m_editor.committed();
    document.change(Settings::id, modify);
    m_editor.apply(label, document);
}

void Exports::forget(int index)
{
    if (index >= 0 && index < settings().exports.size())
        changeSettings(tr("Forget the export"), [&](Settings& edited) { edited.exports.removeAt(index); });
}

void Exports::setOnSave(bool on)
{
    changeSettings(tr("Export on save"), [&](Settings& edited) { edited.exportOnSave = on; });
}

void Exports::setGameCommand(const QString& command)
{
    changeSettings(tr("Set the game's command"), [&](Settings& edited) { edited.gameCommand = command.trimmed(); });
}

Result<Exports::Target> Exports::targetOf(const RememberedExport& remembered) const
{
    const auto refuse = [&](const QString& cause) { return failure(aboutFile(remembered.file.path, {cause})); };
    const Table<Stage>& stages = m_editor.committed().all<Stage>();
    const auto isMeant = [&](const Stage& one) { return remembered.stage.isEmpty() || one.name == remembered.stage; };
    const auto stage = std::find_if(stages.begin(), stages.end(), isMeant);
    if (!remembered.stage.isEmpty() && std::count_if(stage, stages.end(), isMeant) > 1)
        return refuse(tr("several stages are named %1; rename one").arg(quoted(remembered.stage)));
    if (stage == stages.end() && !remembered.stage.isEmpty())
        return refuse(tr("there is no longer a stage named %1; export to this file anew, or take it off the list")
                          .arg(quoted(remembered.stage)));
    const Target target{writerNamed(remembered.format), stage == stages.end() ? StageId() : stage->id,
                        withLinksFollowed(remembered.file.path)};
    if (!target.format)
        return refuse(tr("this version of Chicane does not write %1").arg(quoted(remembered.format)));
    if (target.path.isEmpty())
        return refuse(tr("the path cannot be followed"));
    if (!m_projectPath.isEmpty() && target.path == withLinksFollowed(m_projectPath))
        return refuse(tr("this is the project's own file"));
    return target;
}

void Exports::add(const Format& format, const QString& path)
{
    RememberedExport added{format.name, {QFileInfo(path).absoluteFilePath()}, {}};
    if (format.holdsOneStage && m_editor.stage())
        added.stage = m_editor.committed()[m_editor.stage()].name;
    const Result<Target> target = targetOf(added);
    if (!target) {
        fail(target.error());
        return;
    }
    prepare({*target}, [this, added, consent = target->consent()] {
        m_consents.give({consent});
        changeSettings(tr("Remember the export"), [&](Settings& edited) {
            const auto earlier = std::find_if(edited.exports.begin(), edited.exports.end(),
                                              [&](const RememberedExport& other) { return other.file == added.file; });
            (earlier == edited.exports.end() ? edited.exports.emplaceBack() : *earlier) = added;
        });
        // Once more, as the edit has cleared the status line.
        emit done(tr("Exported %1").arg(QFileInfo(added.file.path).fileName()));
    });
}

void Exports::repeat()
{
    if (settings().exports.isEmpty())
        emit requested();
    else
        repeatThen({});
}

void Exports::repeatThen(const Then& then)
{
    QList<Target> targets;
    QStringList consents;
    QStringList lines;
    for (const RememberedExport& remembered : settings().exports) {
        const Result<Target> target = targetOf(remembered);
        if (!target) {
            fail(target.error());
            return;
        }
        targets.append(*target);
        consents.append(target->consent());
        if (!m_consents.has(target->consent()))
            lines.append((QFileInfo::exists(target->path) ? tr("Replace %1 (%2)") : tr("Create %1 (%2)"))
                             .arg(QDir::toNativeSeparators(target->path), target->format->title));
    }
    whenAgreed(consents,
               {tr("Let this project write these files?"),
                tr("The project lists them as its exports, and you have not chosen them on this computer."), lines,
                tr("Write them")},
               [this, targets, then] { prepare(targets, then); });
}

void Exports::whenAgreed(const QStringList& consents, Prompt::Content question, const Then& then)
{
    if (std::all_of(consents.begin(), consents.end(), [&](const QString& one) { return m_consents.has(one); })) {
        then();
        return;
    }
    question.accepted = [this, consents, then] {
        m_consents.give(consents);
        then();
    };
    m_prompt.show(std::move(question));
}

/// Every file is made before any is written, so that Cancel or a refusal leaves them all as they were.
void Exports::prepare(const QList<Target>& targets, const Then& then)
{
    using Files = std::vector<PreparedFile>;
    const auto make = [targets, document = m_editor.committed()](const Progress& progress) -> Result<Files> {
        Files files;
        for (const Target& target : targets) {
            const double share = 1 / double(targets.size());
            const Progress step = progress.step(share * double(files.size()), share * double(files.size() + 1));
            Result<PreparedFile> file = prepareExport(document, target.stage, *target.format, target.path, step);
            if (!file)
                return failure(file.error());
            files.push_back(std::move(*file));
        }
        return files;
    };
    m_job.run(tr("Exporting"), make, [this, then](const Result<Files>& files) {
        if (!files) {
            fail(files.error());
            return;
        }
        QStringList consents;
        QStringList lines;
        for (const PreparedFile& file : *files) {
            for (const QString& loss : file.losses) {
                consents.append(consentToLoss(file.path, loss));
                lines.append(aboutFile(QFileInfo(file.path).fileName(), {loss}).message);
            }
        }
        whenAgreed(consents,
                   {tr("The export will differ from the project"), tr("Nothing has been written yet."), lines,
                    tr("Export anyway")},
                   [this, files, then] { write(*files, then); });
    });
}

void Exports::write(const std::vector<PreparedFile>& files, const Then& then)
{
    QStringList names;
    for (const PreparedFile& file : files) {
        // A fresh clone lacks the folders that git ignores.
        QFileInfo(file.path).absoluteDir().mkpath(".");
        if (const Status written = writeFile(file.path, file.bytes); !written) {
            emit failed(names.isEmpty() ? tr("Nothing was exported") : tr("Only %1 was exported").arg(names.join(", ")),
                        written.error().message);
            return;
        }
        names.append(QFileInfo(file.path).fileName());
    }
    if (!names.isEmpty())
        emit done(tr("Exported %1").arg(names.join(", ")));
    if (then)
        then();
}

void Exports::fail(const Error& error)
{
    emit failed(tr("Nothing was exported"), error.message);
}

void Exports::runGame()
{
    if (gameCommand().isEmpty()) {
        emit requested();
        return;
    }
    const auto report = [this](const Error& error) { emit failed(tr("The game was not started"), error.message); };
    const Result<GameCommand> command = gameCommandOf(m_editor.committed(), m_editor.stage(), m_projectPath);
    if (!command) {
        report(command.error());
        return;
    }
    const Then start = [this, command, report] {
        m_agreedCommand = command->described();
        repeatThen([=, this] {
            command->start().map([&] { emit done(tr("Started %1").arg(command->program)); }).map_error(report);
        });
    };
    if (command->described() == m_agreedCommand)
        start();
    else
        m_prompt.show({tr("Run this project's command?"),
                       tr("It can do anything that you can. Run it only if you wrote it, or trust whoever did."),
                       command->described(), tr("Run it"), start});
}

} // namespace chicane
