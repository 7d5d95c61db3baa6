#include "app/window/recorder.hpp"

#include <utility>

namespace mirrorlab {
namespace {

/// GL cannot read the real pointer, so an arrow is drawn in its place.
Image withPointer(Image picture, Vec2 tip) {
    const auto isInArrow = [](int x, int y) {
        return x >= 0 && x <= y &&
               ((y <= 19 - x / 2 && (y <= 13 || x + y <= 19)) || (y <= 22 && std::abs(2 * x - y + 2) <= 4));
    };
    for (int y = 0; y <= 22; ++y)
        for (int x = 0; x <= 14; ++x) {
            const int column = static_cast<int>(tip.x) + x;
            const int row = static_cast<int>(tip.y) + y;
            if (!isInArrow(x, y) || column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
            const bool isInside =
                isInArrow(x - 1, y) && isInArrow(x + 1, y) && isInArrow(x, y - 1) && isInArrow(x, y + 1);
            picture.at(column, row) = isInside ? Pixel{255, 255, 255} : Pixel{};
        }
    return picture;
}

}  // namespace

Recorder::Recorder(fs::path file, Image picture, Vec2 pointer)
    : file_(std::move(file)),
      gif_(file_, picture.width, picture.height),
      picture_(std::move(picture)),
      frame_(withPointer(picture_, pointer)),
      pointer_(pointer) {}

void Recorder::see(Image picture) {
    picture_ = std::move(picture);
    hasChanged_ = true;
}

void Recorder::see(Vec2 pointer) {
    if (pointer != pointer_) hasChanged_ = true;
    pointer_ = pointer;
}

void Recorder::tick() {
    const bool isBusy = encoding_.valid() && encoding_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (isBusy || !hasChanged_) return;
    hasChanged_ = false;
    begin(withPointer(picture_, pointer_));
}

void Recorder::insertStill(Image picture, Vec2 pointer) {
    begin(withPointer(std::move(picture), pointer));
    frameStart_ -= std::chrono::seconds(1);
}

void Recorder::begin(Image frame) {
    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - frameStart_).count();
    frameStart_ = now;
    if (encoding_.valid()) encoding_.get();
    encoding_ =
        std::async(std::launch::async, [this, seconds, shown = std::move(frame_)] { gif_.add(shown, seconds); });
    frame_ = std::move(frame);
}

void Recorder::finish() {
    if (hasChanged_) insertStill(picture_, pointer_);
    begin({});
    encoding_.get();
    gif_.finish();
}

}  // namespace mirrorlab
