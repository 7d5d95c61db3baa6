#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace mirrorlab {

using Arguments = std::vector<std::string>;

/// A child process, started without a shell. It is ended with this object.
class Process {
public:
    /// Runs in `folder`, and writes its output to NAME.out and NAME.err there.
    Process(const Arguments& arguments, const fs::path& folder, const std::string& name);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The exit status, or 128 and the signal.
    int wait();
    void send(int signal) const;
    std::string output() const;
    std::string errors() const;

private:
    int id_;
    fs::path log_;
};

/// Tries again and again, for up to a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace mirrorlab
