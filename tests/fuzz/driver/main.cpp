#include "core/base/files.h"
#include "tests/fuzz/targets.h"

#include <QDir>

// libFuzzer's entry points. CHICANE_FUZZ_TARGET names the target, and its seeds go into the corpus folder, which is
// the first argument.

namespace {

const chicane::FuzzTarget& target()
{
    static const auto found = chicane::fuzzTargets().find(qgetenv("CHICANE_FUZZ_TARGET"));
    if (found == chicane::fuzzTargets().end())
        qFatal("CHICANE_FUZZ_TARGET names no target");
    return found->second;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    const QDir corpus(*argc > 1 ? QFile::decodeName((*argv)[1]) : QString());
    for (qsizetype i = 0; *argc > 1 && corpus.exists() && i < target().seeds.size(); ++i) {
        if (const auto written = chicane::writeFile(corpus.filePath(QString("seed-%1").arg(i)), target().seeds[i]);
            !written)
            qFatal("%s", qPrintable(written.error().message));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    if (target().run(QByteArray(data, qsizetype(size))) == chicane::FuzzTarget::Outcome::Wrong)
        qFatal("The input was accepted, but with a wrong result");
    return 0;
}
