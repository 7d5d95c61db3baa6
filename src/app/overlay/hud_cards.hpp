#pragma once

#include "gl/canvas.hpp"
#include "ui/hud.hpp"

namespace mirrorlab {

/// A card's paragraphs and legend, in the window that is being laid out.
void showContents(const Card& card, float width);
/// One statement on each line, in that window too.
void showListing(const Listing& code, float width);

/// Lays the HUD out between `left` and `right`, in pixels. The text goes at the top, because reflections lie at the
/// bottom of a picture. `stencilView` is the picture for that card, or null.
void showHud(const Hud& hud, const Canvas* stencilView, float pictureWidth);

/// A few words in the middle of the window, on what it is waiting for.
void showNotice(const std::string& text);

/// Every key, under its heading, in as many columns as the window's width allows. It scrolls if it is too tall.
void showHelp();

}  // namespace mirrorlab
