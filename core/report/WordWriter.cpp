#include "core/report/WordWriter.h"

#include "core/base/Literals.h"
#include "core/report/word/Body.h"
#include "core/report/word/Part.h"
#include "core/report/word/Styles.h"

namespace caveat::report {
namespace {

using word::Part;

constexpr auto officeRelation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"_L1;
constexpr auto packageSchema = "http://schemas.openxmlformats.org/package/2006/"_L1;

struct Relationship
{
    QString id;
    QString type;
    QString target;
};

QByteArray relationshipsPart(const QList<Relationship> &relationships)
{
    Part part("Relationships", {{"xmlns", packageSchema + u"relationships"_s}});
    for (const Relationship &each : relationships)
        part.empty("Relationship", {{"Id", each.id}, {"Type", each.type}, {"Target", each.target}});
    return part.finish();
}

/// `sideParts` are named after their content types.
QByteArray contentTypesPart(const QStringList &sideParts)
{
    const QString wordType = u"application/vnd.openxmlformats-officedocument.wordprocessingml.%1+xml"_s;
    const QString packageType = u"application/vnd.openxmlformats-package.%1+xml"_s;
    Part part("Types", {{"xmlns", packageSchema + u"content-types"_s}});
    part.empty("Default", {{"Extension", "rels"}, {"ContentType", packageType.arg("relationships"_L1)}});
    part.empty("Default", {{"Extension", "png"}, {"ContentType", "image/png"}});
    part.empty("Default", {{"Extension", "xml"}, {"ContentType", "application/xml"}});
    const auto declare = [&part](const QString &name, const QString &type) {
        part.empty("Override", {{"PartName", name}, {"ContentType", type}});
    };
    declare(u"/docProps/core.xml"_s, packageType.arg("core-properties"_L1));
    declare(u"/word/document.xml"_s, wordType.arg("document.main"_L1));
    for (const QString &name : sideParts)
        declare(u"/word/%1.xml"_s.arg(name), wordType.arg(name));
    return part.finish();
}

QByteArray propertiesPart(const Report &report)
{
    Part part("cp:coreProperties", {{"xmlns:cp", packageSchema + u"metadata/core-properties"_s},
                                    {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
    part.text("dc:title", report.title.simplified());
    if (!report.author.isEmpty())
        part.text("dc:creator", report.author);
    return part.finish();
}

/// Without this Word opens the file in its compatibility mode.
QByteArray settingsPart()
{
    Part part("w:settings");
    part.element("w:compat", {}, [&part] {
        part.empty(
            "w:compatSetting",
            {{"w:name", "compatibilityMode"}, {"w:uri", "http://schemas.microsoft.com/office/word"}, {"w:val", 15}});
    });
    return part.finish();
}

} // namespace

QByteArray toWord(const Report &report, const QPageSize &pageSize)
{
    const word::Body body = word::bodyOf(report, pageSize);
    const QMap<QString, QByteArray> sideParts{{u"styles"_s, word::stylesPart(report.onePage)},
                                              {u"numbering"_s, word::numberingPart(body.lists)},
                                              {u"settings"_s, settingsPart()},
                                              {u"footer"_s, body.footer}};
    QMap<QString, QByteArray> files{
        {u"[Content_Types].xml"_s, contentTypesPart(sideParts.keys())},
        {u"_rels/.rels"_s,
         relationshipsPart(
             {{u"document"_s, officeRelation + u"officeDocument"_s, u"word/document.xml"_s},
              {u"properties"_s, packageSchema + u"relationships/metadata/core-properties"_s, u"docProps/core.xml"_s}})},
        {u"docProps/core.xml"_s, propertiesPart(report)},
        {u"word/document.xml"_s, body.document}};

    QList<Relationship> relationships;
    const auto add = [&](const Relationship &relationship, const QByteArray &bytes) {
        relationships << relationship;
        files.insert("word/"_L1 + relationship.target, bytes);
    };
    for (auto part = sideParts.begin(); part != sideParts.end(); ++part)
        add({part.key(), officeRelation + part.key(), part.key() + ".xml"_L1}, part.value());
    for (qsizetype number = 1; number <= body.pictures.size(); ++number) {
        const QString id = u"picture%1"_s.arg(number);
        add({id, officeRelation + u"image"_s, u"media/%1.png"_s.arg(id)}, body.pictures.at(number - 1));
    }
    files.insert(u"word/_rels/document.xml.rels"_s, relationshipsPart(relationships));
    return word::packaged(files);
}

} // namespace caveat::report
