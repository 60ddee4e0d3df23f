#include "core/store/RecordCodec.h"

#include "core/base/Literals.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caveat {
namespace {

// In the order of Record's alternatives.
constexpr std::array kindNames{"citation", "shelf",   "attachment",   "profile",  "result", "appraisal",
                               "reading",  "answer",  "remark",       "verdict",  "check",  "publication",
                               "tag",      "referee", "confidential", "follow-up"};
static_assert(kindNames.size() == std::variant_size_v<Record>);

// Each type's fields are named once, for both reading and writing. The names are part of the file format.
// clang-format off
void fields(auto &f, ReviewId &v) { f("reviewer", v.reviewer); f("round", v.round); }
void fields(auto &f, AppraisalId &v) { fields(f, v.review); f("checklist", v.checklist); }
void fields(auto &f, AnswerId &v) { fields(f, v.appraisal); f("item", v.item); f("result", v.result); }
void fields(auto &f, SeverityChange &v) { f("severity", v.severity); f("reason", v.reason); }
void fields(auto &f, PageBox &v) { f("pageIndex", v.pageIndex); f("rect", v.rect); }
void fields(auto &f, Shelf &v) { f("shelf", v); }
void fields(auto &f, Tag &v) { f("name", v.id); }
void fields(auto &f, Verdict &v) { fields(f, v.id); f("text", v.text); }
void fields(auto &f, ConfidentialComments &v) { fields(f, v.id); f("text", v.text); }
void fields(auto &f, Quote &v)
{
    f("document", v.document); f("text", v.text); f("before", v.before); f("after", v.after);
    f("page", v.page); f("line", v.line); f("boxes", v.boxes);
}
void fields(auto &f, Citation &v)
{
    f("title", v.title); f("authors", v.authors); f("year", v.year); f("journal", v.journal); f("doi", v.doi);
}
void fields(auto &f, Publication &v)
{
    f("abstract", v.abstract); f("volume", v.volume); f("issue", v.issue); f("pages", v.pages); f("pmid", v.pmid);
    f("keywords", v.keywords);
}
void fields(auto &f, Attachment &v)
{
    f("round", v.id.round); f("document", v.id.document);
    f("name", v.name); f("format", v.format); f("role", v.role); f("position", v.position);
}
void fields(auto &f, Profile &v)
{
    f("studyLine", v.studyLine); f("data", v.data); f("task", v.tasks); f("stage", v.stages);
}
void fields(auto &f, Result &v)
{
    f("id", v.id); f("name", v.name); f("testing", v.testing); f("position", v.position);
}
void fields(auto &f, Appraisal &v)
{
    fields(f, v.id); f("version", v.version); f("view", v.view); f("position", v.position);
}
void fields(auto &f, Reading &v)
{
    fields(f, v.id); f("documentsRead", v.documentsRead); f("suggestionsShown", v.suggestionsShown);
}
void fields(auto &f, Answer &v)
{
    fields(f, v.id); f("value", v.value); f("note", v.note); f("privateNote", v.privateNote);
    f("quotes", v.quotes); f("comeBack", v.comeBack); f("severityChange", v.severity);
}
void fields(auto &f, Remark &v)
{
    f("id", v.id); fields(f, v.review); f("kind", v.kind); f("severity", v.severity); f("title", v.title);
    f("detail", v.detail); f("working", v.working); f("quotes", v.quotes); f("position", v.position);
}
void fields(auto &f, SavedCheck &v)
{
    f("id", v.id); fields(f, v.review); f("tool", v.tool); f("inputs", v.inputs); f("title", v.title);
    f("sentence", v.sentence); f("working", v.working); f("quote", v.quote); f("position", v.position);
}
void fields(auto &f, PointText &v)
{
    f("heading", v.heading); f("observation", v.observation); f("why", v.why); f("request", v.request);
    f("quotes", v.quotes);
}
void fields(auto &f, PointEdit &v)
{
    f("key", v.key); f("heading", v.heading); f("observation", v.observation); f("why", v.why);
    f("request", v.request); f("group", v.group); f("dropped", v.dropped); f("keptWithoutFlag", v.keptWithoutFlag);
    f("basis", v.basis); f("basisGroup", v.basisGroup);
}
void fields(auto &f, RefereeEdits &v)
{
    fields(f, v.id); f("opening", v.opening); f("strengths", v.strengths); f("closing", v.closing);
    f("points", v.points); f("order", v.order);
}
void fields(auto &f, FollowUp &v)
{
    fields(f, v.id.review); f("raisedIn", v.id.raisedIn); f("point", v.id.point); f("resolution", v.resolution);
    f("note", v.note);
}
// clang-format on

template <typename T, template <typename...> typename Template>
constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename T>
QJsonObject toObject(T value);

template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (isA<T, Name>) {
        return value.text;
    } else if constexpr (isA<T, Uuid>) {
        return value.toString();
    } else if constexpr (isA<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (isA<T, QList> || isA<T, std::set>) {
        QJsonArray array;
        for (const auto &element : value)
            array << toJson(element);
        return array;
    } else if constexpr (std::is_same_v<T, QRectF>) {
        return QJsonArray{value.x(), value.y(), value.width(), value.height()};
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        return toObject(value);
    }
}

/// A field that has its type's default value is left out.
template <typename T>
QJsonObject toObject(T value)
{
    QJsonObject object;
    auto write = [&object]<typename Field>(const char *name, const Field &field) {
        if (field != Field())
            object.insert(QLatin1StringView(name), toJson(field));
    };
    fields(write, value);
    return object;
}

template <typename T>
T fromObject(const QJsonObject &object);

template <typename T>
T fromJson(const QJsonValue &json)
{
    if constexpr (std::is_enum_v<T>) {
        return fromName<T>(json.toString()).value_or(T());
    } else if constexpr (isA<T, Name>) {
        return {json.toString()};
    } else if constexpr (isA<T, Uuid>) {
        return T::fromString(json.toString());
    } else if constexpr (isA<T, std::optional>) {
        return fromJson<typename T::value_type>(json);
    } else if constexpr (isA<T, QList> || isA<T, std::set>) {
        const QJsonArray array = json.toArray();
        T elements;
        if constexpr (isA<T, QList>)
            elements.reserve(array.size());
        for (const auto &element : array)
            elements.insert(elements.cend(), fromJson<typename T::value_type>(element));
        return elements;
    } else if constexpr (std::is_same_v<T, QRectF>) {
        return {json[0].toDouble(), json[1].toDouble(), json[2].toDouble(), json[3].toDouble()};
    } else if constexpr (std::is_same_v<T, QString>) {
        return json.toString();
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        return json.toObject();
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return json.toVariant().value<T>();
    } else {
        return fromObject<T>(json.toObject());
    }
}

template <typename T>
T fromObject(const QJsonObject &object)
{
    T value{};
    auto read = [&object]<typename Field>(const char *name, Field &field) {
        const QJsonValue json = object.value(QLatin1StringView(name));
        field = json.isUndefined() ? Field() : fromJson<Field>(json);
    };
    fields(read, value);
    return value;
}

template <size_t Index = 0>
std::optional<Record> recordOfKind(const QString &kind, const QJsonObject &object)
{
    if constexpr (Index == kindNames.size())
        return std::nullopt;
    else if (kind == QLatin1StringView(kindNames[Index]))
        return fromObject<std::variant_alternative_t<Index, Record>>(object);
    else
        return recordOfKind<Index + 1>(kind, object);
}

template <typename Kind>
QString keyOf(const Uuid<Kind> &id)
{
    return id.isNull() ? QString() : id.toString();
}

QString keyOf(const TagName &id)
{
    return id.text;
}

QString keyOf(const Attachment::Id &id)
{
    return QString::number(id.round) + u'/' + id.document.text;
}

QString keyOf(const ReviewId &id)
{
    return keyOf(id.reviewer) + u'/' + QString::number(id.round);
}

QString keyOf(const AppraisalId &id)
{
    return keyOf(id.review) + u'/' + id.checklist.text;
}

QString keyOf(const FollowUp::Id &id)
{
    return keyOf(id.review) + u'/' + QString::number(id.raisedIn) + u'/' + id.point.text;
}

QString keyOf(const AnswerId &id)
{
    return keyOf(id.appraisal) + u'/' + id.item.text + u'/' + keyOf(id.result);
}

const QString &kindOf(const Record &record)
{
    static const QStringList kinds = allKinds();
    return kinds.at(static_cast<qsizetype>(record.index()));
}

} // namespace

Subject subjectOf(const Record &record)
{
    const auto key = []<typename T>(const T &value) {
        if constexpr (requires { T::id; })
            return keyOf(value.id);
        else
            return QString();
    };
    return {kindOf(record), std::visit(key, record)};
}

const QStringList &listingKinds()
{
    static const QStringList kinds{kindOf(Citation()), kindOf(Shelf()), kindOf(Attachment()), kindOf(Tag())};
    return kinds;
}

bool isListed(const Record &record)
{
    return listingKinds().contains(kindOf(record));
}

QStringList allKinds()
{
    QStringList kinds;
    for (const char *name : kindNames)
        kinds << QString::fromLatin1(name);
    return kinds;
}

QByteArray encodeRecord(const Record &record)
{
    const QJsonObject object = std::visit([](const auto &value) { return toObject(value); }, record);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<Record> decodeRecord(const QString &kind, const QByteArray &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return document.isObject() ? recordOfKind(kind, document.object()) : std::nullopt;
}

} // namespace caveat
