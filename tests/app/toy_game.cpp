#include "tests/app/toy_game.h"

#include "games/engine/menu/inspector.h"

#include <QLabel>

namespace tricade::test::tally {
namespace {

constexpr auto gameId = "tally";

struct Task {
    int target = 0;
    QString picture;

    QByteArray text() const { return (QString::number(target) + '\n' + picture).toUtf8(); }
    Problems problems() const {
        return target > 0 ? Problems() : Problems{{Severity::Error, "There is nothing to count."}};
    }
    bool operator==(const Task&) const = default;
};

const Task& taskOf(const SourceFile& file) {
    return file.parsed([&] {
        ++parses;
        const QStringList lines = QString::fromUtf8(file.bytes()).split('\n');
        bool isNumber = false;
        Task task{lines[0].toInt(&isNumber), lines.value(1)};
        if (!isNumber)
            throw FileError(file.path(), "does not start with a number");
        return task;
    });
}

class TaskType : public FileType {
public:
    TaskType()
        : FileType({.id = "task",
                    .role = Role::Playable,
                    .noun = "Task",
                    .plural = "Tasks",
                    .icon = "plus-lg",
                    .extensions = {"tally"},
                    .folder = "tasks"}) {}

    Match match(const SourceFile& file) const override {
        return file.extension() == "tally" && taskOf(file).target >= 0 ? Match::Yes : Match::No;
    }
    Problems check(const SourceFile& file) const override { return taskOf(file).problems(); }
    QJsonObject info(const SourceFile& file) const override { return {{"target", taskOf(file).target}}; }
    std::optional<QByteArray> relink(const SourceFile& file, LinkRewriter& links) const override {
        Task task = taskOf(file);
        task.picture = links.path(task.picture);
        return links.hasChanged() ? std::optional(task.text()) : std::nullopt;
    }
};

ControlScheme controls() {
    return {gameId, {{"count", "Count", {{Qt::Key_Space}}}}};
}

class TallySession : public GameSession {
public:
    TallySession(const GameContext& context, int target)
        : m_keys(context.settings.bindings(controls)), m_target(target) {}

    void start(Instant /*now*/) override {}
    void advance(Instant /*now*/) override {}
    void draw(DrawList& list) override { list.drawAt(Art::disc(), {100.0 * m_count, 100}); }
    bool key(const KeyInput& input) override {
        const bool counts = m_keys.match(input).has_value();
        m_count += static_cast<int>(counts && input.pressed);
        return counts;
    }
    void pointer(const PointerInput& /*input*/) override {}
    void pause(Instant /*now*/) override {}
    void resume(Instant /*now*/) override {}
    std::optional<Ending> ending() const override {
        return m_count < m_target ? std::nullopt : std::optional(Ending{Outcome::Won, "Counted", m_count});
    }
    Tutorial tutorial() const override { return {"Tally"}; }
    std::optional<ScoreTable> scoreTable() const override { return ScoreTable{gameId, "Tally"}; }
    Replay replay() const override { return {.game = gameId, .result = {{"count", m_count}}}; }

private:
    const Bindings& m_keys;
    int m_target;
    int m_count = 0;
};

SessionFactory sessionFor(int target) {
    return [target](const GameContext& context) { return std::make_unique<TallySession>(context, target); };
}

class TaskDocument : public Document {
public:
    TaskDocument(const QString& path, Task content) : Document(path), task(std::move(content)) {}

    Problems problems() const override { return task.problems(); }
    Serializer serializer(const QString& /*path*/) const override {
        return [copy = task] { return copy.text(); };
    }

    Task task;
};

class TaskEditor : public Editor {
public:
    TaskEditor(const std::shared_ptr<TaskDocument>& edited, const EditorContext& /*context*/)
        : Editor(edited), m_task(edited->task) {
        auto* form = new Inspector;
        form->addInteger("Target", {},
                         {[this] { return m_task.target; }, [this](int target) { setTarget(target); }});
        connect(&document(), &Document::changed, form, &Inspector::refresh);
        setCentralWidget(form);
    }

    SessionFactory createTest(TestFrom /*from*/) override { return sessionFor(m_task.target); }

private:
    void setTarget(int target) {
        document().undoStack().push(new ChangeValue<int>("Target", m_task.target, target,
                                                         [this](int value) { m_task.target = value; }));
    }

    Task& m_task;
};

GameModule gameModule() {
    return {.id = gameId,
            .title = "Tally",
            .tagline = "Count",
            .icon = "plus-lg",
            .poster = Art::disc,
            .fileTypes = {std::make_shared<TaskType>()},
            .play =
                [](const PlayRequest& request) {
                    return sessionFor(request.source ? taskOf(*request.source).target : 1);
                },
            .simulate =
                [](const Replay& replay) {
                    return Simulation{{{"count", replay.inputs.size()}}};
                },
            .menuTitle = "Tasks",
            .createMenu = [](Shell&) { return new QLabel("Tally's menu"); },
            .bindings = [](UserSettings& settings) -> Bindings& { return settings.bindings(controls); }};
}

EditorKind editorKind() {
    return {.type = std::make_shared<TaskType>(),
            .create =
                [](const EditorContext& context) {
                    return std::make_shared<TaskDocument>(
                        context.project().folder("tasks") + "/New Task.tally", Task());
                },
            .load =
                [](const EditorContext&, const SourceFile& file) {
                    return std::make_shared<TaskDocument>(file.path(), taskOf(file));
                },
            .edit = editorOn<TaskEditor, TaskDocument>};
}

ExitCode runDouble(const Call& call) {
    Task task = taskOf(SourceFile(call.files().first()));
    task.target *= 2;
    call.output(call.files().last(), "task", {call.files().first()}).write(task.text());
    return ExitCode::Success;
}

} // namespace

Module createModule() {
    return {.game = gameModule(),
            .editors = {editorKind()},
            .commands = {{.name = "double", .arguments = "IN OUT", .run = runDouble, .writesFile = true}}};
}

} // namespace tricade::test::tally
