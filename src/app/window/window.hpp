#pragma once

#include <chrono>

#include "app/options.hpp"
#include "app/window/events.hpp"
#include "app/window/menu.hpp"
#include "app/window/recorder.hpp"
#include "app/window/screen.hpp"

namespace mirrorlab {

/// One GLUT window, which shows a workbench. To follow a frame, start at `display`.
class Window {
public:
    /// Is called a few times a second. Returns whether a file has been loaded again.
    using PollFiles = std::function<bool()>;

    Window(Workbench& bench, Host& host, const Options& options, PollFiles pollFiles);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() = default;

    /// Once GLUT has closed the window, its GL objects are gone.
    bool isOpen() const { return driver_ != nullptr; }
    Driver& driver() { return *driver_; }
    Renderer& renderer() { return *renderer_; }

    /// Shows at once what the program is about to be busy with.
    void announce(const std::string& activity);
    /// Frees what GL holds of models and textures that have been replaced.
    void forgetScenes();

    // In window_recording.cpp.
    void startRecording(const fs::path& file);
    /// Its frames are then drawn between the window's own.
    void stopRecording();
    /// If a recording has stopped, draws all that is left of it now.
    void finishRecording();

private:
    using Clock = std::chrono::steady_clock;

    // The frame, in window.cpp.
    void display();
    void beforeFrame();
    void afterFrame();
    void requestFrame();
    bool messageIsFading() const;

    // Opening, closing, and what happens between frames, in window_events.cpp.
    void reshape(int width, int height);
    void close();
    /// No exception may pass through GLUT, so an error becomes a message in the window.
    void catchErrors(const std::function<void()>& action);
    /// Runs what the user has asked for, and then asks for a frame that shows it.
    void act(const std::function<void()>& action);
    void runFromMenu(const Command& command);
    /// For when the keys and the button will not be seen to come up, as while the menu is open.
    void letGoOfInput();
    /// Gives the time since the last call to the animation, and to the keys that are held.
    void advanceClocks();
    void poll();

    // In window_recording.cpp.
    void recordFrame();
    void drawRecordingBetweenFrames();
    /// For a short while.
    void drawSomeOfRecording();

    Workbench& bench_;
    Host& host_;
    PollFiles pollFiles_;
    int id_;

    // These need the window's GL context, so `close` destroys them.
    std::unique_ptr<Driver> driver_;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Overlay> overlay_;
    std::unique_ptr<Recorder> recorder_;

    Input input_;
    Events events_;
    Menu menu_;

    Timer frameTimer_;
    Timer pollTimer_;
    Timer recordingTimer_;
    std::optional<Clock::time_point> frameStart_;  // of the last frame
    Clock::time_point clocksAdvanced_ = Clock::now();
    std::string title_;
    bool showsMessage_ = false;  // in the last frame
};

}  // namespace mirrorlab
