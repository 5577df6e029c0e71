#include "tests/support/test_main.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace gavestan::test {

class SoundTest : public Suite {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static bool isLoud(const QByteArray& samples) {
        // They are unsigned bytes, with silence in the middle.
        return std::ranges::any_of(
            samples, [](char sample) { return std::abs(static_cast<quint8>(sample) - 128) > 8; });
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
            environment.insert(folder, m_home.path());
        }
        environment.insert("PULSE_SERVER", "unix:" + m_home.filePath("server"));
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("no-bus"));
        environment.insert("PIPEWIRE_REMOTE", m_home.filePath("no-pipewire"));
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("PULSE_LOG", "4"); // the client then says when it looks for a server
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
    }

    static void waitForWords(QProcess& process, const QByteArray& words) {
        process.setReadChannel(QProcess::StandardError);
        for (QByteArray log; !log.contains(words); log += process.readAll()) {
            QVERIFY2(process.waitForReadyRead(patience), log.constData());
        }
    }

    void startGame() {
        start(m_game, GAVESTAN_WINDOW,
              {"--data-dir", m_home.path(), "--game", "bandida", "--seats", "easy,easy", "--deal", "1"});
    }

    void startServer() {
        start(m_server, "pulseaudio",
              {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
               "module-native-protocol-unix socket=" + m_home.filePath("server"), "-L",
               "module-null-sink sink_name=nul"});
        waitForWords(m_server, "startup complete");
        start(m_recorder, "parec",
              {"--device=nul.monitor", "--format=u8", "--channels=1", "--latency-msec=50"});
        QVERIFY(m_recorder.waitForReadyRead(patience));
    }

    void listen() {
        constexpr qsizetype minuteOfSamples = qsizetype{60} * 44'100;
        QByteArray heard;
        for (qsizetype total = 0; !isLoud(heard); total += heard.size()) {
            QVERIFY2(total < minuteOfSamples, "nothing was heard");
            QVERIFY(m_recorder.waitForReadyRead(patience));
            heard = m_recorder.readAll();
        }
    }

    QTemporaryDir m_home;
    QProcess m_game;
    QProcess m_recorder;
    QProcess m_server;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("parec").isEmpty()) {
            QSKIP("It needs pulseaudio and parec.");
        }
    }

    void cleanup() {
        for (QProcess* process : {&m_game, &m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
        m_home = QTemporaryDir();
    }

    void theRealProgramIsHeardOnASoundServerOfTheTestsOwn() {
        startServer();
        QVERIFY(!isLoud(m_recorder.readAll()));
        startGame();
        listen();
    }

    void aServerThatStartsAfterTheGameIsFound() {
        startGame();
        waitForWords(m_game, "Trying to connect");
        startServer();
        listen();
    }
};

GAVESTAN_SUITE(sound, SoundTest)

} // namespace gavestan::test

#include "sound_test.moc"
