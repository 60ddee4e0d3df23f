#include "tests/bench/Timing.h"
#include "tests/support/Library.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace caveat::test {

class BenchLibrary : public QObject
{
    Q_OBJECT

private slots:
    void importAgainstRis2xml()
    {
        const QString ris2xml = QStandardPaths::findExecutable(u"ris2xml"_s);
        if (ris2xml.isEmpty())
            QSKIP("ris2xml (bibutils) is not installed");
        constexpr int records = 10'000;
        const ScratchLibrary library;
        const QString search = library.file("search.ris", madeUpExport(records));
        const QString project = library.folder.filePath(u"new.caveat"_s);

        const double theirs = fastestOfFive([&] { runSilently(ris2xml, {search}); });
        const double ours = fastestOfFive([&] {
            QFile::remove(project);
            runSilently(programPath(), {u"import"_s, project, search});
        });
        const double again = millisecondsFor([&] { runSilently(programPath(), {u"import"_s, project, search}); });
        QCOMPARE(runCaveat({u"list"_s, project, u"--json"_s}).json().array().size(), records);
        qInfo("%d references, %.0f MB: ris2xml %.0f ms, caveat import %.0f ms, which is %.2f of it; again %.0f ms", records,
              double(QFileInfo(search).size()) / 1e6, theirs, ours, ours / theirs, again);
    }
};

CAVEAT_TEST(BenchLibrary)

} // namespace caveat::test

#include "BenchLibrary.moc"
