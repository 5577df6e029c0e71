#include "tests/support/test_main.h"

#include <QProcess>
#include <QScopeGuard>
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

private slots:
    void theRealProgramIsHeardOnASoundServerOfTheTestsOwn() {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("parec").isEmpty()) {
            QSKIP("It needs pulseaudio and parec.");
        }
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
            environment.insert(folder, home.path());
        }
        environment.insert("PULSE_SERVER", "unix:" + home.filePath("server"));
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus"));
        environment.insert("PIPEWIRE_REMOTE", home.filePath("no-pipewire"));
        environment.insert("QT_QPA_PLATFORM", "offscreen");

        std::array<QProcess, 3> processes;
        auto& [game, recorder, server] = processes;
        const auto stopAll = qScopeGuard([&processes] {
            for (QProcess& process : processes) {
                process.kill();
                process.waitForFinished();
            }
        });
        for (QProcess& process : processes) {
            process.setProcessEnvironment(environment);
        }

        server.setProcessChannelMode(QProcess::MergedChannels);
        server.start("pulseaudio", {"-n", "--log-level=info", "--exit-idle-time=-1", "--use-pid-file=no",
                                    "-L", "module-native-protocol-unix socket=" + home.filePath("server"),
                                    "-L", "module-null-sink sink_name=nul"});
        for (QByteArray log; !log.contains("startup complete"); log += server.readAll()) {
            QVERIFY2(server.waitForReadyRead(patience), log.constData());
        }
        recorder.start("parec", {"--device=nul.monitor", "--format=u8", "--channels=1", "--latency-msec=50"});
        QVERIFY(recorder.waitForReadyRead(patience));
        QVERIFY(!isLoud(recorder.readAll()));

        game.start(GAVESTAN_WINDOW,
                   {"--data-dir", home.path(), "--game", "bandida", "--seats", "easy,easy", "--deal", "1"});
        constexpr qsizetype minuteOfSamples = qsizetype{60} * 44'100;
        QByteArray heard;
        for (qsizetype total = 0; !isLoud(heard); total += heard.size()) {
            QVERIFY2(total < minuteOfSamples, "nothing was heard");
            QVERIFY(recorder.waitForReadyRead(patience));
            heard = recorder.readAll();
        }
    }
};

GAVESTAN_SUITE(sound, SoundTest)

} // namespace gavestan::test

#include "sound_test.moc"
