#include "tests/support/test_main.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace gavestan::test {

/// Holds the source to the layers of docs/architecture.md.
class LayersTest : public Suite {
    Q_OBJECT

    struct Layer {
        QStringList folders;
        QStringList uses;
    };

    /// As CMake has them.
    static QMap<QString, Layer> layers() {
        QMap<QString, Layer> layers;
        for (const QString& line :
             QString::fromUtf8(contentsOf(GAVESTAN_LAYER_LIST)).simplified().split(u' ')) {
            const QStringList parts = line.split(u'|');
            QStringList folders = parts.at(1).split(u';');
            std::ranges::transform(folders, folders.begin(), QDir::cleanPath);
            layers.insert(parts.at(0), {folders, parts.at(2).split(u';', Qt::SkipEmptyParts)});
        }
        return layers;
    }

    static QStringList foldersSeenFrom(const QString& name) {
        const QMap<QString, Layer> all = layers();
        QStringList folders;
        for (QStringList waiting{name}; !waiting.isEmpty();) {
            const Layer layer = all.value(waiting.takeFirst());
            folders += layer.folders;
            waiting += layer.uses;
            waiting.removeDuplicates();
        }
        folders.removeDuplicates();
        return folders;
    }

    static QStringList sourcesIn(const QString& folder) {
        QStringList paths;
        for (const QString& name : QDir(sourcePath(folder)).entryList({"*.cpp", "*.h"})) {
            paths.append(folder + u'/' + name);
        }
        return paths;
    }

    static QStringList includesOutside(const QStringList& allowed, const QString& path) {
        static const QRegularExpression include(QStringLiteral(R"re(#include "((\S+)/\w+\.\w+)")re"));
        QStringList strays;
        for (const QRegularExpressionMatch& match :
             include.globalMatch(QString::fromUtf8(contentsOf(sourcePath(path))))) {
            if (!allowed.contains(match.captured(2))) {
                strays.append(path + " includes " + match.captured(1));
            }
        }
        return strays;
    }

    static QStringList sourcesThatMatch(const QRegularExpression& words, const QString& folder) {
        QStringList found;
        for (const QString& path : sourcesIn(folder)) {
            if (const auto match = words.match(QString::fromUtf8(contentsOf(sourcePath(path))));
                match.hasMatch()) {
                found.append(path + " says " + match.captured());
            }
        }
        return found;
    }

    using Graph = QMap<QString, QSet<QString>>;

    /// For each folder of the product, the other folders that it includes.
    static Graph folderGraph() {
        Graph graph;
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator files(sourcePath(top), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = QDir(sourcePath(".")).relativeFilePath(files.next());
                const QString folder = QFileInfo(path).path();
                for (const QString& stray : includesOutside({folder}, path)) {
                    graph[folder].insert(QFileInfo(stray.section(u' ', -1)).path());
                }
            }
        }
        return graph;
    }

    /// What is left once every folder that includes nothing, or that nothing includes, has been taken away.
    static QStringList onCycles(Graph graph) {
        const auto isLoose = [&](const QString& folder) {
            return std::ranges::none_of(graph[folder],
                                        [&](const QString& other) { return graph.contains(other); }) ||
                   std::ranges::none_of(graph,
                                        [&](const QSet<QString>& used) { return used.contains(folder); });
        };
        for (qsizetype before = 0; std::exchange(before, graph.size()) != graph.size();) {
            for (const QString& folder : graph.keys()) {
                if (isLoose(folder)) {
                    graph.remove(folder);
                }
            }
        }
        return graph.keys();
    }

private slots:
    void noFoldersIncludeOneAnother() {
        Graph graph = folderGraph();
        QCOMPARE(onCycles(graph), QStringList());
        graph["core/game"].insert("core/records");
        QVERIFY(onCycles(graph).contains("core/game"));
    }

    void noScreenKnowsAnother() {
        const QStringList screens =
            QDir(sourcePath("ui/screens")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE_GT(screens.size(), 1);
        for (const QString& screen : screens) {
            QCOMPARE(foldersSeenFrom(screen).filter("ui/screens/"), QStringList{"ui/screens/" + screen});
        }
    }

    void theRoomAndThePhonesSeeNoWidget() {
        QVERIFY(foldersSeenFrom("phone").contains("ui/room"));
        QVERIFY(!foldersSeenFrom("phone").contains("ui/kit"));
    }

    void noSharedTableKnowsWhatIsOnAGamesStage() {
        static const QRegularExpression word(QStringLiteral(
            R"((?<![a-z_])(race|lane|limit|bonus|unseen|gauge)|Race|Lane|Bonus|Unseen|Gauge|MemoryAid)"));
        for (const char* folder : {"ui/present", "ui/room", "ui/table", "ui/phone", "ui/screens/play"}) {
            QCOMPARE(sourcesThatMatch(word, folder), QStringList());
        }
    }

    void everyIncludeStaysWithinTheLayersThatAreUsed() {
        QStringList strays;
        const QMap<QString, Layer> all = layers();
        for (auto layer = all.begin(); layer != all.end(); ++layer) {
            const QStringList allowed = foldersSeenFrom(layer.key());
            for (const QString& folder : layer->folders) {
                QCOMPARE_GT(sourcesIn(folder).size(), 0);
                for (const QString& path : sourcesIn(folder)) {
                    strays += includesOutside(allowed, path);
                }
            }
        }
        QCOMPARE(strays.join(u'\n'), "");
    }

    void theCheckNoticesAnIncludeThatRunsUp() {
        QVERIFY(!includesOutside(foldersSeenFrom("store"), "core/session/game_session.cpp").isEmpty());
    }

    /// MinGW frees a thread's variables before it destroys them. Each regular expression uses one, and so
    /// does a name filter, so a worker that has matched anything faults as it ends, and the program never
    /// exits.
    void noLayerGivesAThreadSomethingToDestroy() {
        static const QRegularExpression risk(QStringLiteral(
            R"(QRegularExpression|QDir::match|[eE]ntry(Info)?List\((?!QDir::|\))|QDirIterator|)"
            R"(thread_local (?!constinit))"));
        QStringList strays;
        for (const Layer& layer : layers()) {
            for (const QString& folder : layer.folders) {
                strays += sourcesThatMatch(risk, folder);
            }
        }
        QCOMPARE(strays.join(u'\n'), "");
    }

    void sharedCodeNamesNothingOfOneGame() {
        static const QRegularExpression word(
            QStringLiteral(R"((?<![a-z])(bandi|bomb|defus|fuse|lasso|pasture|ranch|unexploded))"
                           R"(|Bandi|Bomb|Defus|Fuse|Lasso|Pasture|Ranch|Unexploded)"));
        QStringList strays;
        for (const QString& folder : foldersSeenFrom("flows")) {
            strays += sourcesThatMatch(word, folder);
        }
        QCOMPARE(strays.join(u'\n'), "");
    }
};

GAVESTAN_SUITE(layers, LayersTest)

} // namespace gavestan::test

#include "layers_test.moc"
