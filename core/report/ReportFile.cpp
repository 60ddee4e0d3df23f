#include "core/report/ReportFile.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/HtmlWriter.h"
#include "core/report/PdfWriter.h"
#include "core/report/TextWriters.h"
#include "core/report/WordWriter.h"

#include <QDir>
#include <QLocale>

namespace caveat {
namespace {

struct ReportFormat
{
    QLatin1StringView extension;
    const char *name;
    QByteArray (*write)(const report::Report &, const QPageSize &);
};

template <QString (*Write)(const report::Report &)>
QByteArray inUtf8(const report::Report &report, const QPageSize & /*pageSize*/)
{
    return Write(report).toUtf8();
}

constexpr std::array reportFormats{
    ReportFormat{".pdf"_L1, QT_TRANSLATE_NOOP("caveat::Tr", "PDF document"), report::toPdf},
    ReportFormat{".docx"_L1, QT_TRANSLATE_NOOP("caveat::Tr", "Word document"), report::toWord},
    ReportFormat{".html"_L1, QT_TRANSLATE_NOOP("caveat::Tr", "Web page"), report::toHtml},
    ReportFormat{".md"_L1, QT_TRANSLATE_NOOP("caveat::Tr", "Markdown"), inUtf8<report::toMarkdown>},
    ReportFormat{".txt"_L1, QT_TRANSLATE_NOOP("caveat::Tr", "Plain text"), inUtf8<report::toPlainText>},
};

Expected<ReportFormat> reportFormatOf(const QString &path)
{
    QStringList extensions;
    for (const ReportFormat &format : reportFormats) {
        if (path.endsWith(format.extension, Qt::CaseInsensitive))
            return format;
        extensions << format.extension;
    }
    return failure(Tr::tr("%1 was not written: the name of a report must end in one of %2.")
                       .arg(QDir::toNativeSeparators(path), extensions.join(", "_L1)));
}

} // namespace

QPageSize localPageSize()
{
    const QList letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines};
    return QPageSize(letterCountries.contains(QLocale().territory()) ? QPageSize::Letter : QPageSize::A4);
}

QString reportFileFilter()
{
    QStringList filters;
    for (const ReportFormat &format : reportFormats)
        filters << u"%1 (*%2)"_s.arg(Tr::tr(format.name), format.extension);
    return filters.join(";;"_L1);
}

Expected<> checkReportPath(const QString &path, const QString &projectPath)
{
    if (const QFileInfo target(path); target.exists() && target == QFileInfo(projectPath))
        return failure(Tr::tr("%1 is the project itself. Choose another name for the report.")
                           .arg(QDir::toNativeSeparators(path)));
    return reportFormatOf(path).map([](const ReportFormat &) {});
}

Expected<QByteArray> reportBytes(const report::Report &report, const ReportFile &file)
{
    return reportFormatOf(file.path).and_then([&](const ReportFormat &format) -> Expected<QByteArray> {
        QByteArray bytes = format.write(report, file.pageSize);
        if (bytes.isEmpty())
            return failure(
                Tr::tr("%1 was not written: there was not enough memory.").arg(QDir::toNativeSeparators(file.path)));
        return bytes;
    });
}

} // namespace caveat
