#pragma once

namespace mirrorlab {

/// Every key, under its heading, in as many columns as the window's width allows. It scrolls if it is too tall.
void showHelp();

}  // namespace mirrorlab
