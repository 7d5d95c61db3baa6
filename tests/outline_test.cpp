// The editor's list of objects.
#include "ui/outline.hpp"

#include "tests/support/bench.hpp"

namespace mirrorlab {
namespace {

using OutlineRows = Bench;

TEST_F(OutlineRows, TheOutlineFoldsSearchesAndOpensToTheSelection) {
    openText(arm() + object("shape = 'box'; repeat = [9, 1, 1]"));
    Outline outline;
    EXPECT_EQ(outline.rowsFor(bench.session, "").size(), 4U);
    outline.toggleBranch(bench.session, 0);
    EXPECT_EQ(outline.rowsFor(bench.session, "").size(), 3U);
    EXPECT_EQ(outline.rowsFor(bench.session, "AND").at(0).object, 1U);
    selectObject(bench, 1);
    EXPECT_EQ(outline.rowsFor(bench.session, "").at(1).depth, 1);

    selectObject(bench, 2);
    outline.rowsFor(bench.session, "");
    outline.toggleBranch(bench.session, 0);
    giveParent(bench, 2, 1);
    EXPECT_EQ(outline.rowsFor(bench.session, "").at(2).depth, 2) << "it opens again for a new parent";
}

}  // namespace
}  // namespace mirrorlab
