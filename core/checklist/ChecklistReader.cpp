#include "core/checklist/ChecklistReader.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/JsonFields.h"
#include "core/evidence/Evidence.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace caveat {
namespace {

constexpr int maxChecklistMegabytes = 5;
constexpr int maxItems = 1000;

using Scales = QHash<QString, QList<Option>>;

template <typename T>
void appendUnique(QList<T> &list, T entry, const JsonFields &fields)
{
    if (list.size() == maxItems)
        fields.fail(u"id", Tr::tr("a list can have at most %1 entries.").arg(maxItems));
    if (std::ranges::find(std::as_const(list), entry.id, &T::id) != list.cend())
        fields.fail(u"id", Tr::tr("“%1” is used twice.").arg(entry.id.text));
    fields.finish();
    list << std::move(entry);
}

QList<Option> readScale(const QJsonArray &answers, const QString &name)
{
    QList<Option> options;
    for (const auto &value : answers) {
        JsonFields fields(value, Tr::tr("scale “%1”, answer %2").arg(name, QString::number(options.size() + 1)));
        Option option{.id = {fields.id(u"id")},
                      .label = fields.require(u"label").prose(u"label"),
                      .hint = fields.prose(u"hint"),
                      .meaning = *fields.require(u"meaning").choice<Meaning>(u"meaning")};
        if (const QString key = fields.text(u"key").toUpper(); !key.isEmpty()) {
            option.key = key.front();
            if (key.size() > 1 || !option.key.isLetter() || reservedKeys.contains(option.key))
                fields.fail(u"key", Tr::tr("it must be one letter, and none of %1.").arg(reservedKeys));
            if (std::ranges::count(std::as_const(options), option.key, &Option::key) > 0)
                fields.fail(u"key", Tr::tr("“%1” is used twice.").arg(key));
        }
        appendUnique(options, option, fields);
    }
    return options;
}

Scales readScales(JsonFields fields)
{
    Scales scales;
    for (const QString &name : fields.names()) {
        if (scales.size() == maxItems)
            fields.fail(name, Tr::tr("a list can have at most %1 entries.").arg(maxItems));
        scales.insert(name, readScale(fields.require(name).array(name), name));
    }
    return scales;
}

const Item &earlierItem(const Checklist &checklist, const ItemId &id, const JsonFields &fields, QStringView field)
{
    const Item *item = checklist.item(id);
    if (!item)
        fields.fail(field, Tr::tr("no earlier item has the id “%1”.").arg(id.text));
    return *item;
}

Condition readCondition(JsonFields fields, const Checklist &soFar)
{
    Condition condition{.data = fields.choices<DataKind>(u"data"),
                        .tasks = fields.choices<Task>(u"task"),
                        .stages = fields.choices<Stage>(u"stage"),
                        .testing = fields.choices<Testing>(u"testing")};
    JsonFields answers = fields.object(u"answers");
    for (const QString &name : answers.names()) {
        const Item &item = earlierItem(soFar, {name}, answers, name);
        condition.answers[item.id] = answers.require(name).ids<OptionId>(name);
        for (const OptionId &option : std::as_const(condition.answers[item.id])) {
            if (!item.option(option))
                answers.fail(name, Tr::tr("that item has no answer “%1”.").arg(option.text));
        }
    }
    fields.finish();
    return condition;
}

void checkRule(const Item &item, const JsonFields &fields, const Checklist &soFar)
{
    if (item.from.isEmpty())
        return;
    if (item.role != ItemRole::Judgement)
        fields.fail(u"from", Tr::tr("only an item whose role is “judgement” can have it."));
    for (const ItemId &input : item.from)
        earlierItem(soFar, input, fields, u"from");
    for (const Meaning meaning : {Meaning::Met, Meaning::Unmet, Meaning::Unknown}) {
        if (!item.firstMeaning(meaning))
            fields.fail(u"scale", Tr::tr("the rule needs an answer that means “%1”.").arg(nameOf(meaning)));
    }
}

Item readItem(JsonFields &fields, const Scales &scales, const Checklist &soFar)
{
    const ItemId id{fields.id(u"id")};
    fields.setPlace(Tr::tr("item “%1”").arg(id.text));
    const QString scale = fields.has(u"scale") ? fields.text(u"scale") : u"default"_s;
    if (!scales.contains(scale))
        fields.fail(u"scale", Tr::tr("there is no scale named “%1”.").arg(scale));

    Item item{.id = id,
              .section = soFar.sections.size(),
              .role = fields.choice<ItemRole>(u"role").value_or(ItemRole::Question),
              .title = fields.prose(u"title"),
              .question = fields.require(u"question").prose(u"question"),
              .why = fields.prose(u"why"),
              .good = fields.prose(u"good"),
              .where = fields.prose(u"where"),
              .ask = fields.prose(u"ask"),
              .flag = fields.prose(u"flag"),
              .strength = fields.prose(u"strength"),
              .options = scales.value(scale),
              .topics = fields.ids<TopicId>(u"topics"),
              .severity = fields.choice<Severity>(u"severity").value_or(Severity::Minor),
              .finding = {fields.text(u"finding")},
              .addition = fields.flag(u"addition"),
              .when = readCondition(fields.object(u"when"), soFar),
              .from = fields.ids<ItemId>(u"from"),
              .tool = fields.choice<NumbersTool>(u"tool")};
    if (item.title.isEmpty())
        item.title = item.question;
    if (fields.has(u"weight") && !soFar.scoring)
        fields.fail(u"weight", Tr::tr("the checklist has no “score”."));
    if (soFar.scoring && item.role == ItemRole::Question)
        item.weight = fields.number(u"weight", 0, 1000);
    if (soFar.kind == ChecklistKind::Reporting && item.severity == Severity::Critical)
        fields.fail(u"severity", Tr::tr("a reporting item is at most “major”."));
    checkRule(item, fields, soFar);
    return item;
}

void readSection(const QJsonValue &value, const Scales &scales, Checklist &checklist)
{
    JsonFields fields(value, Tr::tr("section %1").arg(checklist.sections.size() + 1));
    Section section{.id = {fields.id(u"id")},
                    .name = fields.require(u"name").prose(u"name"),
                    .shortName = fields.prose(u"shortName"),
                    .intro = fields.prose(u"intro"),
                    .when = readCondition(fields.object(u"when"), checklist)};
    if (section.shortName.isEmpty())
        section.shortName = section.name;

    int position = 0;
    for (const auto &entry : fields.require(u"items").array(u"items")) {
        if (checklist.items.size() == maxItems)
            fields.fail(u"items", Tr::tr("a checklist can have at most %1 items.").arg(maxItems));
        JsonFields itemFields(entry, Tr::tr("section “%1”, item %2").arg(section.id.text, QString::number(++position)));
        appendUnique(checklist.items, readItem(itemFields, scales, checklist), itemFields);
        checklist.itemIndex.insert(checklist.items.constLast().id, checklist.items.size() - 1);
    }
    appendUnique(checklist.sections, section, fields);
}

void readView(const QJsonValue &value, Checklist &checklist)
{
    JsonFields fields(value, Tr::tr("view %1").arg(checklist.views.size() + 1));
    const View view{
        {fields.id(u"id")}, fields.require(u"name").prose(u"name"), fields.require(u"items").ids<ItemId>(u"items")};
    for (const ItemId &id : view.items)
        earlierItem(checklist, id, fields, u"items");
    appendUnique(checklist.views, view, fields);
}

Scoring readScoring(JsonFields fields)
{
    Scoring scoring;
    if (fields.has(u"decimals"))
        scoring.decimals = fields.wholeNumber(u"decimals", 0, 3);
    for (const auto &value : fields.array(u"categories")) {
        JsonFields category(value, Tr::tr("score category %1").arg(scoring.categories.size() + 1));
        scoring.categories.append({category.number(u"from", 0, 100), category.require(u"label").prose(u"label")});
        category.finish();
    }
    std::ranges::sort(scoring.categories, {}, &Scoring::Category::from);
    fields.finish();
    return scoring;
}

Advice readAdvice(JsonFields fields)
{
    const auto text = [&](QStringView name) { return fields.require(name).prose(name); };
    Advice advice{text(u"critical"), text(u"flagged"), text(u"open"), text(u"clear")};
    fields.finish();
    return advice;
}

Checklist readFields(JsonFields fields)
{
    Checklist checklist{.id = {fields.id(u"id")},
                        .version = fields.wholeNumber(u"version", 1, 100'000),
                        .name = fields.require(u"name").prose(u"name"),
                        .subtitle = fields.prose(u"subtitle"),
                        .purpose = fields.prose(u"purpose"),
                        .citation = fields.text(u"citation"),
                        .provenance = fields.prose(u"provenance"),
                        .kind = *fields.require(u"kind").choice<ChecklistKind>(u"kind"),
                        .chart = fields.choice<ChartKind>(u"chart").value_or(ChartKind::Radar),
                        .numbered = fields.flag(u"numbered"),
                        .perResult = fields.flag(u"perResult")};
    if (fields.has(u"recommended"))
        checklist.recommended = readCondition(fields.object(u"recommended"), checklist);
    if (fields.has(u"score"))
        checklist.scoring = readScoring(fields.object(u"score"));
    if (fields.has(u"advice"))
        checklist.advice = readAdvice(fields.object(u"advice"));

    const Scales scales = readScales(fields.require(u"scales").object(u"scales"));
    for (const auto &section : fields.require(u"sections").array(u"sections"))
        readSection(section, scales, checklist);
    for (const auto &view : fields.array(u"views"))
        readView(view, checklist);
    fields.finish();
    return checklist;
}

} // namespace

Expected<ChecklistPtr> readChecklist(const QByteArray &json, const QString &source)
{
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    if (document.isNull()) {
        const qsizetype line = lineNumberAt(json, syntax.offset);
        return failure(Tr::tr("%1 is not valid JSON: %2, at or just before line %3.")
                           .arg(source, syntax.errorString(), QString::number(line)));
    }
    try {
        Checklist checklist =
            readFields({document.isObject() ? document.object() : QJsonValue(), Tr::tr("the checklist")});
        checklist.json = json;
        // Hashed in one fixed layout, so that other line ends or indents are the same checklist.
        const QByteArray content = document.toJson(QJsonDocument::Compact);
        checklist.hash = {QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex())};
        return std::make_shared<const Checklist>(std::move(checklist));
    } catch (const Error &error) {
        return failure(Tr::tr("%1: %2").arg(source, error.message));
    }
}

Expected<ChecklistPtr> loadChecklist(const QString &path)
{
    const Expected<QByteArray> bytes = readFile(path, maxChecklistMegabytes);
    if (!bytes)
        return failure(bytes.error());

    const QString name = QFileInfo(path).fileName();
    const std::optional<QByteArray> json = asUtf8(*bytes);
    if (!json)
        return failure(Tr::tr("%1 is not UTF-8 text. Save it again with the encoding UTF-8.").arg(name));

    Expected<ChecklistPtr> checklist = readChecklist(*json, name);
    if (!checklist)
        return checklist;
    for (const Item &item : (*checklist)->items) {
        for (const TopicId &topic : item.topics) {
            if (!findTopic(topic))
                return failure(Tr::tr("%1: item “%2”, field “topics”: there is no topic “%3”.")
                                   .arg(name, item.id.text, topic.text));
        }
    }
    return checklist;
}

} // namespace caveat
