#pragma once

#include "core/checklist/Checklist.h"
#include "core/document/Quote.h"
#include "core/document/SourceFile.h"

#include <QJsonObject>

// What is stored about a paper. Each record changes as a whole and has a history of its own. Those with a
// `position` are listed in its order.
namespace caveat {

struct Reviewer
{
    ReviewerId id;
    QString name; ///< may be empty

    bool operator==(const Reviewer &) const = default;
};

/// A removed paper stays in the project, so that it can be brought back.
enum class Shelf { Library, Removed };
template <>
inline constexpr std::array enumNames<Shelf>{"library", "removed"};

/// What a reference export says beyond the citation. Kept apart, so that opening a project reads no abstracts.
struct Publication
{
    QString abstract;
    QString volume;
    QString issue;
    QString pages;
    QString pmid;
    QStringList keywords;

    bool operator==(const Publication &) const = default;
};

using TagName = Name<struct TagNameTag>;

/// A label on a paper. Each is a record of its own, so that tags given in two copies of a project add up.
struct Tag
{
    TagName id;

    bool operator==(const Tag &) const = default;
};

enum class DocumentRole { Main, Supplement };
template <>
inline constexpr std::array enumNames<DocumentRole>{"main", "supplement"};

/// A document as part of one round of a paper.
struct Attachment
{
    struct Id
    {
        int round = 1;
        DocumentHash document;

        auto operator<=>(const Id &) const = default;
    };

    Id id;
    QString name;
    DocumentFormat format = DocumentFormat::Pdf;
    DocumentRole role = DocumentRole::Main;
    int position = 0;

    bool operator==(const Attachment &) const = default;
};

/// A model, an outcome and a test set, which can be rated apart from the rest of the study.
struct Result
{
    ResultId id;
    QString name;
    std::optional<Testing> testing;
    int position = 0;

    bool operator==(const Result &) const = default;
};

/// One reviewer's work on one round of a paper.
struct ReviewId
{
    ReviewerId reviewer;
    int round = 1;

    auto operator<=>(const ReviewId &) const = default;
};

struct AppraisalId
{
    ReviewId review;
    ChecklistId checklist;

    auto operator<=>(const AppraisalId &) const = default;
};

struct Appraisal
{
    AppraisalId id;
    ChecklistHash version;
    ViewId view; ///< null for the whole checklist
    int position = 0;

    bool operator==(const Appraisal &) const = default;
};

/// How a review was done, which reports state.
struct Reading
{
    ReviewId id;
    std::set<DocumentHash> documentsRead;
    bool suggestionsShown = false;

    bool operator==(const Reading &) const = default;
};

struct AnswerId
{
    AppraisalId appraisal;
    ItemId item;
    ResultId result; ///< null for the study as a whole

    auto operator<=>(const AnswerId &) const = default;
};

struct SeverityChange
{
    Severity severity = Severity::Minor;
    QString reason;

    bool operator==(const SeverityChange &) const = default;
};

struct Answer
{
    AnswerId id;
    OptionId value; ///< null while unanswered
    QString note;
    QString privateNote;
    QList<Quote> quotes;
    bool comeBack = false;
    std::optional<SeverityChange> severity;

    /// A changed severity was a judgement on the old value, so it goes with it.
    void setValue(const OptionId &chosen)
    {
        if (chosen != value)
            severity.reset();
        value = chosen;
    }

    bool operator==(const Answer &) const = default;
};

enum class RemarkKind { Flag, Strength, Comment };
template <>
inline constexpr std::array enumNames<RemarkKind>{"flag", "strength", "comment"};

/// A flag, strength or comment of the reviewer's own, tied to no item. A comment is in no summary; its quote has boxes
/// and no text if it marks an area, such as a figure.
struct Remark
{
    RemarkId id;
    ReviewId review;
    RemarkKind kind = RemarkKind::Flag;
    Severity severity = Severity::Major;
    QString title;
    QString detail;
    QStringList working; ///< the arithmetic behind it, a step to a line
    QList<Quote> quotes;
    int position = 0;

    bool operator==(const Remark &) const = default;
};

struct Verdict
{
    ReviewId id;
    QString text;

    bool operator==(const Verdict &) const = default;
};

/// A calculation that the reviewer made or confirmed on the Numbers screen.
struct SavedCheck
{
    CheckId id;
    ReviewId review;
    NumbersTool tool = NumbersTool::Fit;
    QJsonObject inputs; ///< in the tool's own form, to fill its page again
    QString title;
    QString sentence;
    QStringList working;
    std::optional<Quote> quote;
    int position = 0;

    bool operator==(const SavedCheck &) const = default;
};

/// Names a point of the referee report by its subject, so that it holds when answers change.
using PointKey = Name<struct PointKeyTag>;

enum class PointGroup { Major, Minor, Query };
template <>
inline constexpr std::array enumNames<PointGroup>{"major", "minor", "query"};

/// What a point says to the authors. Any part may be empty.
struct PointText
{
    QString heading;
    QString observation;
    QString why;
    QString request;
    QList<Quote> quotes;

    bool operator==(const PointText &) const = default;
};

/// What the editor did to one point. A part that is not set follows the answers.
struct PointEdit
{
    PointKey key;
    std::optional<QString> heading;
    std::optional<QString> observation;
    std::optional<QString> why;
    std::optional<QString> request;
    std::optional<PointGroup> group;
    bool dropped = false;
    bool keptWithoutFlag = false;
    /// What the answers gave when it was last reworded. It stands in for them if the flag goes.
    PointText basis;
    PointGroup basisGroup = PointGroup::Major;

    bool isReworded() const { return heading || observation || why || request; }
    bool operator==(const PointEdit &) const = default;
};

/// How the editor has changed the referee report that the answers give.
struct RefereeEdits
{
    ReviewId id;
    std::optional<QString> opening;
    std::optional<QString> strengths; ///< one to a line
    std::optional<QString> closing;
    QList<PointEdit> points;
    QList<PointKey> order;

    bool operator==(const RefereeEdits &) const = default;
};

/// For the journal's editor alone. A record of its own, so that it can be kept back as private notes are.
struct ConfidentialComments
{
    ReviewId id;
    QString text;

    bool operator==(const ConfidentialComments &) const = default;
};

enum class Resolution { Resolved, Partly, Unresolved };
template <>
inline constexpr std::array enumNames<Resolution>{"resolved", "partly", "unresolved"};

/// What a revised manuscript has done about a point of an earlier referee report.
struct FollowUp
{
    struct Id
    {
        ReviewId review;  ///< of the revised manuscript
        int raisedIn = 1; ///< the round whose report first made the point
        PointKey point;

        auto operator<=>(const Id &) const = default;
    };

    Id id;
    std::optional<Resolution> resolution; ///< none until it is assessed
    QString note;

    bool operator==(const FollowUp &) const = default;
};

} // namespace caveat
