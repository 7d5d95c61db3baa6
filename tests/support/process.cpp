#include "tests/support/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include "io/limits.hpp"

namespace mirrorlab {

Process::Process(const Arguments& arguments, const fs::path& folder, const std::string& name) : log_(folder / name) {
    std::vector<char*> words;
    for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    const auto openLog = [&](const char* ending) {
        return open((log_.string() + ending).c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    };
    const int out = openLog(".out"), err = openLog(".err");

    id_ = fork();
    if (id_ == 0) {
        if (dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0 && chdir(folder.c_str()) == 0)
            execvp(words[0], words.data());
        _exit(127);
    }
    close(out);
    close(err);
    if (id_ < 0) throw std::runtime_error("cannot start " + arguments[0]);
}

Process::~Process() {
    if (id_ <= 0) return;
    kill(id_, SIGTERM);
    wait();
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void Process::send(int signal) const { kill(id_, signal); }

std::string Process::output() const { return readFile(log_.string() + ".out", maxSceneBytes); }
std::string Process::errors() const { return readFile(log_.string() + ".err", maxSceneBytes); }

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return true;
}

}  // namespace mirrorlab
